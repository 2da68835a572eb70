# Sets RETICLE_HAS_CUDA, and enables the language where there is a compiler for it.
set(RETICLE_HAS_CUDA OFF)
if(NOT RETICLE_CUDA)
    return()
endif()

find_program(RETICLE_NVCC nvcc HINTS ENV CUDA_PATH PATHS /usr/local/cuda PATH_SUFFIXES bin)
if(NOT RETICLE_NVCC)
    message(NOTICE "nvcc was not found, so this build runs on the CPU only. For an NVIDIA GPU, install the CUDA "
                   "Toolkit from https://developer.nvidia.com/cuda-downloads and build again.")
    return()
endif()

# One architecture keeps the build short: this machine's, or Hopper where there is no GPU to ask.
if(NOT CMAKE_CUDA_ARCHITECTURES)
    execute_process(COMMAND nvidia-smi --query-gpu=compute_cap --format=csv,noheader
                    OUTPUT_VARIABLE capabilities ERROR_QUIET)
    string(REGEX MATCHALL "[0-9]+\\.[0-9]" capabilities "${capabilities}")
    list(TRANSFORM capabilities REPLACE "\\." "")
    list(REMOVE_DUPLICATES capabilities)
    if(NOT capabilities)
        set(capabilities 90)
    endif()
    set(CMAKE_CUDA_ARCHITECTURES ${capabilities} CACHE STRING "The GPU architectures to build for")
endif()

if(NOT CMAKE_CUDA_COMPILER)
    set(CMAKE_CUDA_COMPILER ${RETICLE_NVCC})
endif()
set(CMAKE_CUDA_RUNTIME_LIBRARY Static)
enable_language(CUDA)
find_package(CUDAToolkit REQUIRED)
set(RETICLE_HAS_CUDA ON)
