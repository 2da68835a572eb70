if(NOT RETICLE_HAS_CUDA)
    add_library(reticle_gpu STATIC without_cuda.cpp)
    target_link_libraries(reticle_gpu PUBLIC reticle_core)
    return()
endif()

write_median_networks(cuda networks)

add_library(reticle_gpu STATIC
    check.cpp
    cuda_device.cpp
    fourier.cpp
    gpus.cpp
    launch.cpp
    library.cpp
    queue.cpp
    transfers.cpp
    user_kernel.cpp
    kernels/bilateral.cu
    kernels/bilateral_pairs.cu
    kernels/counts.cu
    kernels/display.cu
    kernels/geometry.cu
    kernels/items.cu
    kernels/median_halving.cu
    kernels/median_network.cu
    kernels/median_ranks.cu
    kernels/median_sorted.cu
    kernels/pointwise.cu
    kernels/raycast.cu
    kernels/raycast_volume.cu
    kernels/rows.cu
    kernels/rows_small.cu
    kernels/rows_strip.cu
    kernels/sobel.cu
    kernels/tonemap.cu
    kernels/unet.cu
    kernels/windows.cu
    ${networks})
target_include_directories(reticle_gpu PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(reticle_gpu PUBLIC reticle_core PRIVATE reticle_filters CUDA::cudart_static ${CMAKE_DL_LIBS})
set_source_files_properties(library.cpp PROPERTIES COMPILE_DEFINITIONS RETICLE_CUDA_LIBRARIES="${CUDAToolkit_LIBRARY_DIR}")
# Unfused, as on the CPU: masks, labels and measurements are then the same on every device.
set_source_files_properties(kernels/items.cu kernels/pointwise.cu kernels/rows.cu kernels/rows_small.cu
                            kernels/rows_strip.cu kernels/windows.cu PROPERTIES COMPILE_OPTIONS -fmad=false)

# The kernels that every picture goes through, as PTX, in which a test looks for float64.
add_library(reticle_gpu_ptx OBJECT EXCLUDE_FROM_ALL
    kernels/counts.cu kernels/display.cu kernels/geometry.cu kernels/pointwise.cu)
target_link_libraries(reticle_gpu_ptx PRIVATE reticle_core)
set_target_properties(reticle_gpu_ptx PROPERTIES CUDA_PTX_COMPILATION ON CUDA_ARCHITECTURES 75-virtual
                      EXPORT_COMPILE_COMMANDS OFF)

# CMake 3.25 does not know CUDA C++20.
foreach(target reticle_gpu reticle_gpu_ptx)
    set_target_properties(${target} PROPERTIES CUDA_STANDARD 20 CUDA_STANDARD_REQUIRED OFF)
    target_compile_options(${target} PRIVATE "$<$<COMPILE_LANGUAGE:CUDA>:-std=c++20;--expt-relaxed-constexpr>")
endforeach()
