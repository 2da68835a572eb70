# Each name is a header and a source file.
set(parts
    application
    batch/batch_dialog
    batch/input_list
    batch/output_form
    canvas/camera_navigation
    canvas/canvas
    canvas/frame_exchange
    canvas/landmarks
    canvas/navigation
    canvas/overlay
    canvas/plane_sliders
    canvas/playback
    canvas/slab_control
    canvas/slice_navigation
    canvas/surface
    display/display_panel
    display/histogram_view
    display/image_facts
    display/label_panel
    editors/code_dialog
    editors/code_view
    editors/curve_editor
    editors/editor
    editors/hints
    editors/key_frame_bar
    editors/layer_bar
    editors/parameter_form
    editors/parameter_panel
    files/browser
    files/files_panel
    files/files_view
    files/folder_model
    files/folder_scan
    files/raw_dialog
    files/series_chooser
    files/thumbnails
    graph/filter_picker
    graph/graph_layout
    graph/graph_painter
    graph/graph_panel
    graph/graph_view
    metadata/corrections_form
    metadata/metadata_panel
    model/document
    model/graph_edits
    model/renderer
    model/storage
    style/histogram_shape
    style/theme
    style/widgets
    table/plot
    table/table_model
    table/table_panel
    table/table_view
    text
    window/banner
    window/device_menu
    window/export_dialog
    window/file_dialogs
    window/main_window
    window/recipes
    window/status_bar
    window/welcome)
list(TRANSFORM parts APPEND .cpp)
add_library(reticle_ui STATIC ${parts} window/menus.cpp)
set_target_properties(reticle_ui PROPERTIES AUTOMOC ON)
precompile_headers(reticle_ui)
target_link_libraries(reticle_ui PUBLIC reticle_core Qt6::Widgets PRIVATE Qt6::OpenGL Qt6::OpenGLWidgets Qt6::Svg)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE files CONFIGURE_DEPENDS ${resources}/*)
qt_add_resources(reticle_ui resources BASE ${resources} PREFIX / FILES ${files})

file(GLOB languages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled ${languages} OPTIONS -silent)
qt_add_resources(reticle_ui translations BASE ${CMAKE_CURRENT_BINARY_DIR} PREFIX /translations FILES ${compiled})

set(lupdate Qt6::lupdate -locations none -no-obsolete -tr-function-alias QT_TRANSLATE_NOOP+=TR -extensions cpp,h
            -I . app core filters gpu io ui)
set(english ${PROJECT_SOURCE_DIR}/translations/reticle_en.ts)
list(REMOVE_ITEM languages ${english})
add_custom_target(update-translations
    COMMAND ${lupdate} -pluralonly -ts ${english}
    COMMAND ${lupdate} -ts ${CMAKE_BINARY_DIR}/reticle_template.ts ${languages}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
