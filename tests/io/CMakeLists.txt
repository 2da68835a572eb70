# The formats' own libraries write the tests' files, so that our readers are not checked against our writers alone.
pkg_check_modules(referenceCodecs REQUIRED IMPORTED_TARGET libtiff-4 libpng OpenEXR zlib)

reticle_test_program(reticle-io-tests
    SOURCES
        ../support/headless_main.cpp
        array_reading_test.cpp
        failure_test.cpp
        files.cpp
        hdr_reading_test.cpp
        nifti_test.cpp
        picture_reading_test.cpp
        picture_writing_test.cpp
        samples_test.cpp
        tiff_reading_test.cpp
        tiff_writing_test.cpp
    LIBRARIES reticle_io PkgConfig::referenceCodecs)
target_include_directories(reticle-io-tests SYSTEM PRIVATE ${NIFTI_INCLUDE_DIR})
