add_library(reticle_io STATIC formats.cpp)
target_link_libraries(reticle_io PUBLIC reticle_core)
