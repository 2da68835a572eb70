pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
find_package(meshoptimizer REQUIRED)
find_path(EIGEN_INCLUDE_DIR Eigen/Core PATH_SUFFIXES eigen3 REQUIRED)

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
    align/correlation.cpp
    align/least_squares.cpp
    align/motion.cpp
    align/mutual_information.cpp
    align/raster.cpp
    base/attributes.cpp
    base/block_pool.cpp
    base/box.cpp
    base/error.cpp
    base/forest.cpp
    base/hash.cpp
    base/hypothesis_tests.cpp
    base/json.cpp
    base/limits.cpp
    base/message.cpp
    base/metric_amount.cpp
    base/parallel.cpp
    base/progress.cpp
    base/text.cpp
    base/units.cpp
    base/worker.cpp
    batch/batch.cpp
    batch/batch_output.cpp
    batch/batch_run.cpp
    batch/batch_summary.cpp
    batch/former_result.cpp
    batch/found_levels.cpp
    batch/gathered_table.cpp
    batch/image_list.cpp
    batch/name_pattern.cpp
    batch/process.cpp
    batch/provenance.cpp
    batch/run_settings.cpp
    batch/shared_contrast.cpp
    batch/sheet.cpp
    batch/table_chain.cpp
    batch/training.cpp
    edit/edit_plane.cpp
    edit/edit_sources.cpp
    edit/flood_fill.cpp
    edit/label_edit.cpp
    edit/parting.cpp
    edit/slice_interpolation.cpp
    edit/strokes.cpp
    edit/voxel_patch.cpp
    engine/cache.cpp
    engine/engine.cpp
    engine/engine_pool.cpp
    engine/fallback.cpp
    engine/host_reader.cpp
    engine/schedule.cpp
    engine/tables.cpp
    engine/verify.cpp
    experiment/experiment_images.cpp
    experiment/experiment_summary.cpp
    experiment/gathering.cpp
    experiment/image_rows.cpp
    experiment/pattern_proposal.cpp
    experiment/plot_choices.cpp
    export/displayed.cpp
    export/export.cpp
    export/marching_cubes.cpp
    export/mesh.cpp
    export/mesh_export.cpp
    export/mesh_files.cpp
    export/movie.cpp
    export/stored_table.cpp
    export/table_export.cpp
    export/transform_export.cpp
    graph/dataset.cpp
    graph/dataset_json.cpp
    graph/graph.cpp
    graph/graph_json.cpp
    graph/graph_result.cpp
    graph/graph_settings.cpp
    graph/held_levels.cpp
    graph/key_frames.cpp
    graph/metadata_overrides.cpp
    graph/other_files.cpp
    graph/paintings.cpp
    graph/partner_files.cpp
    graph/plan.cpp
    graph/recipes.cpp
    graph/region_grid.cpp
    graph/upgrades.cpp
    graph/view_json.cpp
    image/affine.cpp
    image/alignment.cpp
    image/colour_maps.cpp
    image/display_settings.cpp
    image/geometry.cpp
    image/image_info.cpp
    image/classifier.cpp
    image/label_map.cpp
    image/processing.cpp
    image/legend.cpp
    image/legend_json.cpp
    image/outline.cpp
    image/painting.cpp
    image/parts.cpp
    image/plane_transform.cpp
    image/region.cpp
    image/region_lists.cpp
    image/region_raster.cpp
    image/region_text.cpp
    image/rgb.cpp
    image/scratch.cpp
    image/statistics.cpp
    image/tile.cpp
    measure/chart.cpp
    measure/region_measures.cpp
    measure/similarity.cpp
    mosaic/mosaic.cpp
    mosaic/mosaic_file.cpp
    mosaic/seams.cpp
    mosaic/shading.cpp
    mosaic/stitching.cpp
    mosaic/tiles.cpp
    operation/device.cpp
    operation/filter.cpp
    operation/parameter.cpp
    operation/parameter_axis.cpp
    operation/primaries.cpp
    operation/regrid.cpp
    operation/replicates.cpp
    operation/table.cpp
    operation/table_groups.cpp
    os/atomic_file.cpp
    os/atomic_folder.cpp
    os/facts.cpp
    os/file_descriptor.cpp
    os/listing.cpp
    os/result_mark.cpp
    os/staged_path.cpp
    os/subprocess.cpp
    project/chart_json.cpp
    project/figure.cpp
    project/load_graph.cpp
    project/methods.cpp
    project/panel_sets.cpp
    project/project.cpp
    project/scene_json.cpp
    source/bio_formats.cpp
    source/confinement.cpp
    source/decoded_chunks.cpp
    source/memory_source.cpp
    source/pyramid.cpp
    source/reader.cpp
    source/rearranged.cpp
    source/writer.cpp
    view/camera_plan.cpp
    view/camera_view.cpp
    view/comparison.cpp
    view/contrast.cpp
    view/frame_renderer.cpp
    view/frame_renderer_details.cpp
    view/label_colours.cpp
    view/label_pick.cpp
    view/layer_stack.cpp
    view/panes.cpp
    view/plane_painter.cpp
    view/preview.cpp
    view/scene.cpp
    view/slab.cpp
    view/slice.cpp
    view/stack_painter.cpp
    view/thumbnail.cpp)
target_include_directories(reticle_core PUBLIC ${PROJECT_SOURCE_DIR} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(reticle_core PUBLIC RETICLE_VERSION="${PROJECT_VERSION}")
target_link_libraries(reticle_core
    PUBLIC fmt::fmt Threads::Threads
    PRIVATE Boost::headers meshoptimizer::meshoptimizer nlohmann_json::nlohmann_json PkgConfig::xxhash PkgConfig::zstd
        TBB::tbb)
precompile_headers(reticle_core)
set_source_files_properties(align/least_squares.cpp PROPERTIES COMPILE_OPTIONS "-isystem;${EIGEN_INCLUDE_DIR}"
    SKIP_PRECOMPILE_HEADERS ON)
set_source_files_properties(align/raster.cpp image/label_map.cpp measure/similarity.cpp
    PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3> SKIP_PRECOMPILE_HEADERS ON)
