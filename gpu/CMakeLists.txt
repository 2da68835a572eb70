if(NOT RETICLE_HAS_CUDA)
    add_library(reticle_gpu STATIC without_cuda.cpp)
    target_link_libraries(reticle_gpu PUBLIC reticle_core)
    return()
endif()

add_executable(reticle-write-networks write_networks.cpp ../filters/median/network.cpp)
target_include_directories(reticle-write-networks PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(reticle-write-networks PRIVATE fmt::fmt)
set_target_properties(reticle-write-networks PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
set(networks ${CMAKE_CURRENT_BINARY_DIR}/generated/median_networks.cuh)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/generated)
add_custom_command(OUTPUT ${networks} COMMAND reticle-write-networks > ${networks} DEPENDS reticle-write-networks)

add_library(reticle_gpu STATIC
    check.cpp
    cuda_device.cpp
    gpus.cpp
    launch.cpp
    kernels/bilateral.cu
    kernels/convert.cu
    kernels/display.cu
    kernels/geometry.cu
    kernels/median.cu
    kernels/median_network.cu
    kernels/raycast.cu
    kernels/raycast_volume.cu
    kernels/sobel.cu
    kernels/tonemap.cu
    ${networks})
target_include_directories(reticle_gpu PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(reticle_gpu PUBLIC reticle_core PRIVATE CUDA::cudart_static)
# CMake 3.25 does not know CUDA C++20.
set_target_properties(reticle_gpu PROPERTIES CUDA_STANDARD 20 CUDA_STANDARD_REQUIRED OFF)
target_compile_options(reticle_gpu PRIVATE "$<$<COMPILE_LANGUAGE:CUDA>:-std=c++20;--expt-relaxed-constexpr>")
