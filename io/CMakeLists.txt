pkg_check_modules(codecs REQUIRED IMPORTED_TARGET libtiff-4>=4.5 pugixml libpng libjpeg libexif OpenEXR zlib)

# Debian's CMake package for NIfTI is broken, and the one for OpenCV comes only with all of OpenCV.
find_path(NIFTI_INCLUDE_DIR nifti2_io.h PATH_SUFFIXES nifti REQUIRED)
find_library(NIFTI_LIBRARY nifti2 REQUIRED)
find_path(OPENCV_INCLUDE_DIR opencv2/imgcodecs.hpp PATH_SUFFIXES opencv4 REQUIRED)
find_library(OPENCV_CORE_LIBRARY opencv_core REQUIRED)
find_library(OPENCV_IMGCODECS_LIBRARY opencv_imgcodecs REQUIRED)

add_library(reticle_io STATIC
    pictures/bmp.cpp
    decoded.cpp
    encoding.cpp
    pictures/exr.cpp
    formats.cpp
    gzip_stream.cpp
    tiff/imagej.cpp
    input_file.cpp
    pictures/jpeg.cpp
    volumes/mrc.cpp
    volumes/nifti.cpp
    volumes/npy.cpp
    tiff/ome.cpp
    pictures/opencv.cpp
    pictures/picture_writer.cpp
    pictures/png.cpp
    pictures/pnm.cpp
    pictures/radiance.cpp
    raw.cpp
    samples/ct.cpp
    samples/hdr.cpp
    samples/nuclei.cpp
    tiff/file.cpp
    tiff/metadata.cpp
    tiff/notes.cpp
    tiff/reader.cpp
    tiff/tags.cpp
    tiff/writer.cpp
    pictures/webp.cpp)
target_include_directories(reticle_io SYSTEM PRIVATE ${NIFTI_INCLUDE_DIR} ${OPENCV_INCLUDE_DIR})
target_link_libraries(reticle_io
    PUBLIC reticle_core
    PRIVATE PkgConfig::codecs nlohmann_json::nlohmann_json ${NIFTI_LIBRARY} ${OPENCV_IMGCODECS_LIBRARY}
            ${OPENCV_CORE_LIBRARY})

# The samples open while a new user waits.
set_source_files_properties(samples/ct.cpp samples/hdr.cpp samples/nuclei.cpp
    PROPERTIES COMPILE_OPTIONS "-O3;-fno-math-errno;-fno-trapping-math")
