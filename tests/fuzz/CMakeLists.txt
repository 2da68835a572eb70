# Without the fuzz preset it is only compiled, so that it keeps up with the code.
add_library(reticle_fuzz_targets OBJECT targets.cpp)
target_link_libraries(reticle_fuzz_targets PUBLIC reticle_filters reticle_io)

if(RETICLE_FUZZ)
    add_executable(reticle-fuzz $<TARGET_OBJECTS:reticle_fuzz_targets>)
    target_link_libraries(reticle-fuzz PRIVATE reticle_filters reticle_packages reticle_io)
    target_link_options(reticle-fuzz PRIVATE -fsanitize=fuzzer)
    add_dependencies(reticle-fuzz reticle-plugins)
endif()
