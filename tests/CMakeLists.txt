find_package(Qt6 REQUIRED COMPONENTS Test)
add_subdirectory(fuzz)

set(CMAKE_AUTOMOC ON)
# Test code is quicker to run unoptimised than to optimise.
add_compile_options(-O0)

add_library(reticle_test_support STATIC support/suite.cpp)
target_link_libraries(reticle_test_support PUBLIC reticle_core Qt6::Test)

# Adds a test program, and a CTest test for each suite that its sources name in RETICLE_SUITE.
function(reticle_test_program name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES;LAUNCHER")
    add_executable(${name} ${arg_SOURCES})
    target_link_libraries(${name} PRIVATE reticle_test_support ${arg_LIBRARIES})
    precompile_headers(${name})
    foreach(source IN LISTS arg_SOURCES)
        file(STRINGS ${source} suites REGEX "^RETICLE_SUITE")
        list(TRANSFORM suites REPLACE ".*\\((.*)\\).*" "\\1")
        foreach(suite IN LISTS suites)
            add_test(NAME ${suite} COMMAND ${arg_LAUNCHER} $<TARGET_FILE:${name}> ${suite})
        endforeach()
    endforeach()
endfunction()

add_subdirectory(io)

add_library(reticle_test_images STATIC support/images.cpp support/test_filters.cpp)
target_link_libraries(reticle_test_images PUBLIC reticle_toolkit)

reticle_test_program(reticle-tests
    SOURCES
        support/headless_main.cpp
        app/cli_test.cpp
        app/layers_test.cpp
        app/movie_test.cpp
        core/block_pool_test.cpp
        core/overrides_test.cpp
        core/display_test.cpp
        core/engine_test.cpp
        core/export_test.cpp
        core/graph_test.cpp
        core/hash_test.cpp
        core/label_edit_test.cpp
        core/layer_test.cpp
        core/naming_test.cpp
        core/places_test.cpp
        core/preview_test.cpp
        core/project_test.cpp
        core/region_test.cpp
        core/engine_pool_test.cpp
        core/worker_test.cpp
        filters/conformance_test.cpp
        filters/definitions_test.cpp
        filters/geometry_test.cpp
        filters/on_each_device.h
        filters/path_trace_test.cpp
        filters/raycast_test.cpp
    LIBRARIES reticle_commands reticle_test_images)
qt_add_resources(reticle-tests stored BASE core PREFIX / FILES core/stored/version1.reticle)
set_source_files_properties(app/layers_test.cpp PROPERTIES COMPILE_DEFINITIONS RETICLE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# Debian's own interpreter has Debian's SciPy and scikit-image.
find_program(RETICLE_PYTHON python3 HINTS /usr/bin)
add_test(NAME Judges COMMAND ${RETICLE_PYTHON} -B -m pytest -q -rs -p no:cacheprovider ${CMAKE_CURRENT_SOURCE_DIR}/judges)
set_tests_properties(Judges PROPERTIES
    ENVIRONMENT "RETICLE_CLI=$<TARGET_FILE:reticle-cli>;PYTHONPATH=${PROJECT_BINARY_DIR}/judges")
if(TARGET reticle_gpu_ptx)
    set_target_properties(reticle_gpu_ptx PROPERTIES EXCLUDE_FROM_ALL OFF)
    set_property(TEST Judges APPEND PROPERTY ENVIRONMENT "RETICLE_PTX=$<JOIN:$<TARGET_OBJECTS:reticle_gpu_ptx>,:>")
endif()

if(RETICLE_PYTHON_MODULE)
    add_test(NAME Python COMMAND ${RETICLE_PYTHON} -B -m pytest -q -rs -p no:cacheprovider ${CMAKE_CURRENT_SOURCE_DIR}/python)
    set_tests_properties(Python PROPERTIES ENVIRONMENT PYTHONPATH=${PROJECT_BINARY_DIR}/python)
endif()

if(RETICLE_WINDOW)
    add_subdirectory(ui)
endif()
