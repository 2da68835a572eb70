set(parts
    application
    batch/batch_dialog
    batch/input_list
    batch/output_form
    canvas/camera_navigation
    canvas/canvas
    canvas/frame_exchange
    canvas/navigation
    canvas/overlay
    canvas/paint_tool
    canvas/plane_sliders
    canvas/playback
    canvas/region_tool
    canvas/rotation_tool
    canvas/slab_control
    canvas/slice_navigation
    canvas/surface
    canvas/trace_tool
    canvas/window_level_tool
    compare/compare_bar
    compare/sides
    display/colour_map_box
    display/display_panel
    display/histogram_view
    display/image_facts
    display/label_panel
    display/layer_panel
    editors/code_dialog
    editors/code_view
    editors/column_editor
    editors/curve_editor
    editors/editor
    editors/hints
    editors/key_frame_bar
    editors/parameter_form
    editors/parameter_panel
    editors/slot_bar
    experiment/chart_view
    experiment/experiment_dialog
    experiment/experiment_panel
    experiment/image_table
    experiment/plate_map
    experiment/plot_controls
    figure/figure_dialog
    figure/figure_preview
    files/browser
    files/caption
    files/files_panel
    files/files_view
    files/folder_model
    files/folder_scan
    files/raw_dialog
    files/series_chooser
    files/stitch_dialog
    files/thumbnails
    graph/graph_layout
    graph/graph_painter
    graph/graph_panel
    graph/graph_view
    labels/tool_panel
    metadata/corrections_form
    metadata/metadata_panel
    model/async_query
    model/autosave
    model/classifier_edits
    model/contrast_edits
    model/document
    model/document_history
    model/document_view
    model/experiment_list
    model/experiment_results
    model/gate_edits
    model/graph_edits
    model/label_editor
    model/layer_edits
    model/measurement_target
    model/probe
    model/region_edits
    model/render_scheduler
    model/render_scheduler_devices
    model/storage
    model/storage_batches
    model/storage_others
    model/storage_regions
    model/storage_saving
    model/track_edits
    paint/annotations
    paint/captions
    paint/chart_painter
    paint/figure_file
    paint/figure_page
    paint/landmarks
    paint/region_painter
    paint/ticks
    regions/profile_panel
    regions/profile_plot
    regions/regions_panel
    style/axes
    style/histogram_shape
    style/picker
    style/theme
    style/widgets
    table/column_chooser
    table/plot
    table/plot_panel
    table/table_model
    table/table_panel
    table/table_view
    text
    tracks/track_panel
    tracks/track_plots
    window/banner
    window/classifier_menu
    window/command_menus
    window/commands
    window/device_menu
    window/docks
    window/dropping
    window/experiment_menu
    window/export_dialog
    window/field_keys
    window/file_dialogs
    window/file_menu
    window/label_menu
    window/main_window
    window/messages
    window/publish_menu
    window/recipe_menu
    window/recipes
    window/region_menu
    window/shortcut_sheet
    window/status_bar
    window/unsaved_work
    window/view_menus
    window/welcome)
list(TRANSFORM parts APPEND .cpp)
add_library(reticle_ui STATIC ${parts})
set_target_properties(reticle_ui PROPERTIES AUTOMOC ON)
precompile_headers(reticle_ui)
if(RETICLE_SANITIZE)
    # It has no pixel loops, so optimising would only slow the build.
    target_compile_options(reticle_ui PRIVATE -O0)
endif()
target_link_libraries(reticle_ui PUBLIC reticle_core Qt6::Widgets PRIVATE Qt6::OpenGL Qt6::OpenGLWidgets Qt6::Svg)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE files CONFIGURE_DEPENDS ${resources}/*)
qt_add_resources(reticle_ui resources BASE ${resources} PREFIX / FILES ${files})

file(GLOB languages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled ${languages} OPTIONS -silent)
qt_add_resources(reticle_ui translations BASE ${CMAKE_CURRENT_BINARY_DIR} PREFIX /translations FILES ${compiled})

set(lupdate ${PROJECT_SOURCE_DIR}/scripts/extract-texts $<TARGET_FILE:Qt6::lupdate>)
set(english ${PROJECT_SOURCE_DIR}/translations/reticle_en.ts)
list(REMOVE_ITEM languages ${english})
add_custom_target(update-translations
    COMMAND ${lupdate} -pluralonly -ts ${english}
    COMMAND ${lupdate} -ts ${CMAKE_BINARY_DIR}/reticle_template.ts ${languages})
