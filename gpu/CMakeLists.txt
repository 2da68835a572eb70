add_library(reticle_gpu STATIC without_cuda.cpp)
target_link_libraries(reticle_gpu PUBLIC reticle_core)
