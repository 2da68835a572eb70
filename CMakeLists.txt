cmake_minimum_required(VERSION 3.25)
project(Reticle VERSION 0.1.0 LANGUAGES CXX)

option(RETICLE_CUDA "Build the CUDA device when nvcc is found" ON)
option(RETICLE_WINDOW "Build the window" ON)
option(RETICLE_TESTS "Build the tests" ON)
option(RETICLE_FUZZ "Build the fuzzer, which needs Clang" OFF)

include(GNUInstallDirs)
include(cmake/Compiler.cmake)
include(cmake/Cuda.cmake)

find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
# Debian's CMake package for OpenCV comes only with all of OpenCV.
find_path(OPENCV_INCLUDE_DIR opencv2/core.hpp PATH_SUFFIXES opencv4 REQUIRED)
find_library(OPENCV_CORE_LIBRARY opencv_core REQUIRED)

add_subdirectory(core)
add_subdirectory(filters)
add_subdirectory(io)
add_subdirectory(gpu)
if(RETICLE_WINDOW)
    find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools OpenGL OpenGLWidgets Svg Widgets)
    add_subdirectory(ui)
endif()
add_subdirectory(app)

if(RETICLE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
