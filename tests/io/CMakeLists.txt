# The formats' own libraries write the tests' files, so that our readers are not checked against our writers alone.
pkg_check_modules(referenceCodecs REQUIRED IMPORTED_TARGET libtiff-4 libpng OpenEXR zlib cfitsio hdf5 libopenjp2
                  libzstd)
find_package(BZip2 REQUIRED)

reticle_test_program(reticle-io-tests
    SOURCES
        ../support/headless_main.cpp
        array_reading_test.cpp
        containers_test.cpp
        dicom_files.cpp
        dicom_test.cpp
        failure_test.cpp
        files.cpp
        folders_test.cpp
        frames_test.cpp
        hdr_reading_test.cpp
        header_files_test.cpp
        nifti_test.cpp
        picture_reading_test.cpp
        picture_writing_test.cpp
        samples_test.cpp
        tiff_reading_test.cpp
        tiff_writing_test.cpp
        volume_writing_test.cpp
        zarr_test.cpp
    LIBRARIES reticle_io PkgConfig::referenceCodecs BZip2::BZip2 nlohmann_json::nlohmann_json ${DCMTK_LIBRARIES})
add_dependencies(reticle-io-tests reticle-plugins)
target_include_directories(reticle-io-tests SYSTEM PRIVATE ${NIFTI_INCLUDE_DIR})
