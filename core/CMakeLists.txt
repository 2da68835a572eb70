pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

add_library(reticle_core STATIC
    atomic_file.cpp
    box.cpp
    error.cpp
    image_info.cpp
    job.cpp
    limits.cpp
    message.cpp
    text.cpp
    tile.cpp
    units.cpp)
target_include_directories(reticle_core PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(reticle_core PUBLIC RETICLE_VERSION="${PROJECT_VERSION}")
target_link_libraries(reticle_core
    PUBLIC fmt::fmt Threads::Threads
    PRIVATE nlohmann_json::nlohmann_json PkgConfig::xxhash)
