pkg_check_modules(codecs REQUIRED IMPORTED_TARGET libtiff-4>=4.5 pugixml libpng libjpeg libexif OpenEXR zlib
                  blosc libisal libzstd)
foreach(name cfitsio hdf5 libjxr libopenjp2 libzip openslide yaml-cpp)
    pkg_check_modules(${name} REQUIRED IMPORTED_TARGET ${name})
endforeach()
find_package(BZip2 REQUIRED)

# Debian's CMake package for NIfTI is broken.
find_path(NIFTI_INCLUDE_DIR nifti2_io.h PATH_SUFFIXES nifti REQUIRED)
find_library(NIFTI_LIBRARY nifti2 REQUIRED)
find_library(OPENCV_IMGCODECS_LIBRARY opencv_imgcodecs REQUIRED)
# DCMTK's own package would bring in all of its libraries.
find_path(DCMTK_INCLUDE_DIR dcmtk/dcmdata/dcfilefo.h REQUIRED)
foreach(name dcmjpeg dcmjpls dcmdata oflog ofstd)
    find_library(DCMTK_${name}_LIBRARY ${name} REQUIRED)
    list(APPEND DCMTK_LIBRARIES ${DCMTK_${name}_LIBRARY})
endforeach()
set(DCMTK_LIBRARIES ${DCMTK_LIBRARIES} PARENT_SCOPE)

add_library(reticle_io STATIC
    common/array_axes.cpp
    common/compression.cpp
    common/decoded.cpp
    common/encoding.cpp
    common/headerless.cpp
    common/inflated.cpp
    common/input_file.cpp
    common/notes.cpp
    common/plugin.cpp
    common/raw.cpp
    common/raw_writer.cpp
    common/spacing.cpp
    common/unread_formats.cpp
    file_formats.cpp
    folders/file_name.cpp
    folders/folder.cpp
    folders/numbered_names.cpp
    folders/numbered_reader.cpp
    folders/planes_writer.cpp
    formats.cpp
    makers/big_data_viewer.cpp
    makers/blocks.cpp
    makers/compound_file.cpp
    makers/cursor.cpp
    makers/czi.cpp
    makers/czi_subblocks.cpp
    makers/fei_ser.cpp
    makers/freesurfer.cpp
    makers/gatan.cpp
    makers/jpeg_xr.cpp
    makers/lif.cpp
    makers/metamorph_set.cpp
    makers/n5.cpp
    makers/nd2.cpp
    makers/nd2_tags.cpp
    makers/ndtiff.cpp
    makers/olympus_oif.cpp
    makers/olympus_oir.cpp
    makers/plane_list.cpp
    makers/tag_tree.cpp
    makers/volume_set.cpp
    models/model_files.cpp
    pictures/bmp.cpp
    pictures/exr.cpp
    pictures/jpeg.cpp
    pictures/picture_writer.cpp
    pictures/png.cpp
    pictures/pnm.cpp
    pictures/radiance.cpp
    pictures/webp.cpp
    plugin_formats.cpp
    regions/geojson.cpp
    regions/imagej_roi_reading.cpp
    regions/imagej_roi_writing.cpp
    regions/region_files.cpp
    samples/cells.cpp
    samples/ct.cpp
    samples/for_recipes.cpp
    samples/hdr.cpp
    samples/nuclei.cpp
    samples/plate.cpp
    tiff/deflating_writer.cpp
    tiff/directories.cpp
    tiff/file.cpp
    tiff/imagej_curves.cpp
    tiff/imagej_reading.cpp
    tiff/imagej_writing.cpp
    tiff/lsm.cpp
    tiff/makers.cpp
    tiff/metadata.cpp
    tiff/notes.cpp
    tiff/ome_planes.cpp
    tiff/ome_reading.cpp
    tiff/ome_writing.cpp
    tiff/pyramid.cpp
    tiff/reader.cpp
    tiff/scanimage.cpp
    tiff/shaped.cpp
    tiff/stk.cpp
    tiff/tags.cpp
    tiff/writer.cpp
    video/container.cpp
    video/mp4_writer.cpp
    video/video.cpp
    volumes/data_files.cpp
    volumes/deltavision.cpp
    volumes/fits_writer.cpp
    volumes/metaimage.cpp
    volumes/mrc.cpp
    volumes/mrc_writer.cpp
    volumes/nifti.cpp
    volumes/nifti_writer.cpp
    volumes/npy.cpp
    volumes/nrrd.cpp
    volumes/text_header.cpp
    zarr/array.cpp
    zarr/layout.cpp
    zarr/node.cpp
    zarr/pyramid.cpp
    zarr/shared.cpp
    zarr/store.cpp
    zarr/writer.cpp)
target_include_directories(reticle_io SYSTEM PRIVATE ${NIFTI_INCLUDE_DIR} ${OPENCV_INCLUDE_DIR})
target_link_libraries(reticle_io
    PUBLIC reticle_core
    PRIVATE PkgConfig::codecs nlohmann_json::nlohmann_json ${NIFTI_LIBRARY} BZip2::BZip2)

# The samples open while a new user waits, and a pyramid takes in every pixel.
set_source_files_properties(samples/cells.cpp samples/ct.cpp samples/hdr.cpp samples/nuclei.cpp zarr/pyramid.cpp
    PROPERTIES COMPILE_OPTIONS "-O3;-fno-math-errno;-fno-trapping-math" SKIP_PRECOMPILE_HEADERS ON)
precompile_headers(reticle_io)

reticle_plugin(dicom
    SOURCES
        dicom/file.cpp
        dicom/frames.cpp
        dicom/geometry.cpp
        dicom/jpeg2000.cpp
        dicom/mosaic.cpp
        dicom/passes.cpp
        dicom/private_tags.cpp
        dicom/rle.cpp
        dicom/series.cpp
        dicom/slices.cpp
        dicom/stack_header.cpp
        dicom/timing.cpp
        dicom/value_map.cpp
    LIBRARIES ${DCMTK_LIBRARIES} PkgConfig::libopenjp2
    INCLUDES ${DCMTK_INCLUDE_DIR})
precompile_headers(reticle-dicom)
reticle_plugin(fits SOURCES volumes/fits.cpp volumes/fits_cards.cpp LIBRARIES PkgConfig::cfitsio)
reticle_plugin(hdf5
    SOURCES makers/hdf5_makers.cpp makers/imaris.cpp makers/velox.cpp volumes/hdf5.cpp volumes/hdf5_data_set.cpp
        volumes/hdf5_handle.cpp volumes/hdf5_sources.cpp
    LIBRARIES PkgConfig::hdf5 nlohmann_json::nlohmann_json)
reticle_plugin(opencv
    SOURCES pictures/opencv.cpp
    LIBRARIES ${OPENCV_IMGCODECS_LIBRARY} ${OPENCV_CORE_LIBRARY}
    INCLUDES ${OPENCV_INCLUDE_DIR})
add_executable(reticle-jxr makers/jpeg_xr_main.cpp)
target_link_libraries(reticle-jxr PRIVATE reticle_core PkgConfig::libjxr)
reticle_ship_with_plugins(reticle-jxr)
set_source_files_properties(common/plugin.cpp PROPERTIES COMPILE_DEFINITIONS RETICLE_PLUGIN_DIR="${RETICLE_PLUGIN_DIR}")
add_library(reticle_packages STATIC models/package_description.cpp models/package_processing.cpp)
target_link_libraries(reticle_packages PRIVATE reticle_io PkgConfig::yaml-cpp)
reticle_plugin(networks
    SOURCES models/networks.cpp models/onnx_file.cpp models/onnx_runtime.cpp models/onnx_session.cpp models/package.cpp
    LIBRARIES reticle_packages)
precompile_headers(reticle-networks)
reticle_plugin(zip SOURCES regions/zip.cpp LIBRARIES PkgConfig::libzip)
reticle_plugin(slides SOURCES tiff/slide.cpp LIBRARIES PkgConfig::openslide PkgConfig::codecs)
