find_package(CLI11 REQUIRED)

add_library(reticle_toolkit STATIC toolkit.cpp)
target_link_libraries(reticle_toolkit PUBLIC reticle_core reticle_filters reticle_io reticle_gpu)
add_dependencies(reticle_toolkit reticle-plugins)

add_library(reticle_commands STATIC cli/commands.cpp cli/compare.cpp cli/graph_options.cpp cli/info.cpp
    cli/inspection.cpp cli/listings.cpp cli/movie_options.cpp cli/progress_line.cpp cli/run.cpp cli/stitch.cpp)
target_link_libraries(reticle_commands PUBLIC reticle_toolkit PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)

precompile_headers(reticle_commands)

add_executable(reticle-cli cli/main.cpp)
target_link_libraries(reticle-cli PRIVATE reticle_commands)
install(TARGETS reticle-cli)

add_executable(reticle-bench bench/cases.cpp bench/images.cpp bench/main.cpp)
target_link_libraries(reticle-bench PRIVATE reticle_toolkit CLI11::CLI11)
install(TARGETS reticle-bench)

if(RETICLE_PYTHON_MODULE)
    add_subdirectory(python)
endif()

if(RETICLE_WINDOW)
    add_executable(reticle window/main.cpp window/termination.cpp)
    target_link_libraries(reticle PRIVATE reticle_toolkit reticle_ui CLI11::CLI11)
    install(TARGETS reticle)

    add_executable(reticle-bench-window bench/experiment.cpp bench/huge.cpp bench/layers.cpp bench/images.cpp
        bench/classifying.cpp bench/painting.cpp bench/timed_window.cpp bench/volumes.cpp bench/window.cpp)
    target_link_libraries(reticle-bench-window PRIVATE reticle_toolkit reticle_ui CLI11::CLI11)

    add_executable(reticle-bench-files bench/images.cpp bench/files.cpp)
    target_link_libraries(reticle-bench-files PRIVATE reticle_toolkit reticle_ui)
endif()
