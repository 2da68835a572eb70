set(screen xvfb-run --auto-servernum "--server-args=-screen 0 2200x1300x24 -noreset")
reticle_test_program(reticle-window-tests
    SOURCES main.cpp user.cpp analysis_test.cpp batch_test.cpp browsing_test.cpp canvas_test.cpp
            graph_dock_test.cpp story_test.cpp volume_test.cpp window_test.cpp
    LIBRARIES reticle_ui reticle_test_images
    LAUNCHER ${CMAKE_COMMAND} -E env QT_QPA_PLATFORM=xcb ${screen})
add_dependencies(reticle-window-tests reticle-cli)

function(add_canvas_test name)
    add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -E env QT_QPA_PLATFORM=xcb ${ARGN} ${screen}
                                  $<TARGET_FILE:reticle-window-tests> CanvasTest)
endfunction()
add_canvas_test(CanvasAt150Percent QT_SCALE_FACTOR=1.5)
add_canvas_test(CanvasWithoutOpenGl QT_XCB_GL_INTEGRATION=none)
add_canvas_test(CanvasWithoutOpenGlAt150Percent QT_XCB_GL_INTEGRATION=none QT_SCALE_FACTOR=1.5)

# Two that start at once could pick the same display.
get_directory_property(tests TESTS)
set_tests_properties(${tests} PROPERTIES RESOURCE_LOCK display)
