pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

# The recipes are compiled in, so that every program has them.
file(GLOB recipes CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/recipes/*.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${recipes})
foreach(recipe IN LISTS recipes)
    cmake_path(GET recipe STEM name)
    file(READ ${recipe} json)
    string(APPEND entries "{\"${name}\", R\"json(${json})json\"},\n")
endforeach()
file(CONFIGURE OUTPUT generated/recipes.inc CONTENT "${entries}" @ONLY)

add_library(reticle_core STATIC
    atomic_file.cpp
    atomic_folder.cpp
    batch.cpp
    batch_run.cpp
    block_pool.cpp
    box.cpp
    cache.cpp
    camera_view.cpp
    colour_maps.cpp
    comparison.cpp
    corrections.cpp
    descriptor.cpp
    device.cpp
    display.cpp
    display_settings.cpp
    engine.cpp
    error.cpp
    export.cpp
    fallback.cpp
    figure.cpp
    files.cpp
    filter.cpp
    former_result.cpp
    gathered_table.cpp
    geometry.cpp
    graph.cpp
    graph_json.cpp
    graph_result.cpp
    graph_settings.cpp
    image_info.cpp
    job.cpp
    json.cpp
    key.cpp
    key_frames.cpp
    likeness.cpp
    limits.cpp
    listing.cpp
    look.cpp
    mapping.cpp
    memory_source.cpp
    message.cpp
    methods.cpp
    movie.cpp
    other_files.cpp
    output_place.cpp
    panes.cpp
    parameter.cpp
    parameter_axis.cpp
    parts.cpp
    plan.cpp
    preview.cpp
    process.cpp
    processing.cpp
    project.cpp
    pyramid.cpp
    rearranged.cpp
    recipes.cpp
    region.cpp
    region_grid.cpp
    region_measures.cpp
    result_mark.cpp
    sampler.cpp
    scene.cpp
    schedule.cpp
    scratch.cpp
    shared_contrast.cpp
    slice.cpp
    stamp.cpp
    statistics.cpp
    table.cpp
    table_export.cpp
    team.cpp
    text.cpp
    thumbnail.cpp
    tile.cpp
    units.cpp
    upgrades.cpp
    verify.cpp
    viewer.cpp
    viewer_details.cpp
    worker.cpp)
target_include_directories(reticle_core PUBLIC ${PROJECT_SOURCE_DIR} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(reticle_core PUBLIC RETICLE_VERSION="${PROJECT_VERSION}")
target_link_libraries(reticle_core
    PUBLIC fmt::fmt Threads::Threads
    PRIVATE nlohmann_json::nlohmann_json PkgConfig::xxhash)
set_source_files_properties(likeness.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
