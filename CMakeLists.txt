cmake_minimum_required(VERSION 3.25)
project(Reticle VERSION 0.1.0 LANGUAGES CXX)

option(RETICLE_CUDA "Build the CUDA device when nvcc is found" ON)
option(RETICLE_WINDOW "Build the window" ON)
option(RETICLE_TESTS "Build the tests" ON)

include(GNUInstallDirs)
include(cmake/Compiler.cmake)
include(cmake/Cuda.cmake)

find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

add_subdirectory(core)
add_subdirectory(filters)
add_subdirectory(io)
add_subdirectory(gpu)
add_subdirectory(app)

if(RETICLE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
