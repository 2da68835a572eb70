set(screen ${PROJECT_SOURCE_DIR}/scripts/with-screen)
reticle_test_program(reticle-window-tests
    SOURCES main.cpp user.cpp analysis_test.cpp batch_test.cpp browsing_test.cpp canvas_test.cpp
            classifier_test.cpp compare_test.cpp defaults_test.cpp experiment_test.cpp fault_test.cpp figure_test.cpp graph_dock_test.cpp keyboard_test.cpp
            inspection_test.cpp layers_test.cpp painting_test.cpp room_test.cpp
            monkey_test.cpp project_test.cpp regions_test.cpp story_test.cpp tracks_test.cpp volume_test.cpp window_test.cpp
    LIBRARIES reticle_commands reticle_ui reticle_test_images
    LAUNCHER ${CMAKE_COMMAND} -E env QT_QPA_PLATFORM=xcb ${screen})
qt_add_resources(reticle-window-tests stored_projects BASE ../core PREFIX / FILES ../core/stored/version1_compared.reticle)
if(RETICLE_SANITIZE STREQUAL thread)
    target_sources(reticle-window-tests PRIVATE ../sanitizers/queued_calls.cpp)
    target_link_options(reticle-window-tests PRIVATE
        LINKER:--wrap=_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv)
elseif(RETICLE_SANITIZE MATCHES address)
    target_sources(reticle-window-tests PRIVATE ../sanitizers/kept_libraries.cpp)
endif()
add_dependencies(reticle-window-tests reticle-cli)

function(add_canvas_test name suite)
    add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -E env QT_QPA_PLATFORM=xcb ${ARGN} ${screen}
                                  $<TARGET_FILE:reticle-window-tests> ${suite})
endfunction()
add_canvas_test(CanvasAt150Percent CanvasTest QT_SCALE_FACTOR=1.5)
add_canvas_test(CanvasWithoutOpenGl CanvasTest QT_XCB_GL_INTEGRATION=none)
add_canvas_test(CanvasWithoutOpenGlAt150Percent CanvasTest QT_XCB_GL_INTEGRATION=none QT_SCALE_FACTOR=1.5)
add_canvas_test(CompareWithoutOpenGlAt150Percent Compare QT_XCB_GL_INTEGRATION=none QT_SCALE_FACTOR=1.5)


