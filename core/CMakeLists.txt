pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

add_library(reticle_core STATIC
    atomic_file.cpp
    atomic_folder.cpp
    block_pool.cpp
    box.cpp
    cache.cpp
    camera_view.cpp
    colour_maps.cpp
    corrections.cpp
    device.cpp
    display.cpp
    display_settings.cpp
    engine.cpp
    error.cpp
    export.cpp
    files.cpp
    filter.cpp
    geometry.cpp
    graph.cpp
    graph_json.cpp
    image_info.cpp
    job.cpp
    key.cpp
    key_frames.cpp
    limits.cpp
    listing.cpp
    look.cpp
    mapping.cpp
    memory_source.cpp
    message.cpp
    movie.cpp
    other_files.cpp
    output_place.cpp
    panes.cpp
    parameter.cpp
    plan.cpp
    process.cpp
    pyramid.cpp
    rearranged.cpp
    scene.cpp
    schedule.cpp
    slice.cpp
    statistics.cpp
    table.cpp
    table_export.cpp
    text.cpp
    thumbnail.cpp
    tile.cpp
    units.cpp
    verify.cpp
    viewer.cpp
    worker.cpp)
target_include_directories(reticle_core PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(reticle_core PUBLIC RETICLE_VERSION="${PROJECT_VERSION}")
target_link_libraries(reticle_core
    PUBLIC fmt::fmt Threads::Threads
    PRIVATE nlohmann_json::nlohmann_json PkgConfig::xxhash)
