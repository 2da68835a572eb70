# A plugin holds the code that needs a library which is slow to load. The programs find it beside themselves, or where
# the package puts it. The paths are the same before and after installing, since CMake would otherwise pad them with
# empty entries, which stand for the current folder.
set(RETICLE_PLUGIN_DIR ${CMAKE_INSTALL_LIBDIR}/reticle)
set(CMAKE_INSTALL_RPATH "$ORIGIN;$ORIGIN/../${RETICLE_PLUGIN_DIR}")
set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
if(RETICLE_SANITIZE OR RETICLE_FUZZ)
    # The sanitizers call dlopen() themselves, so only the older kind of path, which all libraries inherit, is searched.
    add_link_options(LINKER:--disable-new-dtags)
endif()

add_custom_target(reticle-plugins)

function(reticle_ship_with_plugins target)
    add_dependencies(reticle-plugins ${target})
    set_property(GLOBAL APPEND PROPERTY RETICLE_PLUGINS ${target})
    install(TARGETS ${target} DESTINATION ${RETICLE_PLUGIN_DIR})
    install(TARGETS ${target} DESTINATION reticle COMPONENT python EXCLUDE_FROM_ALL)
endfunction()

# Each links its own copy of the little that it uses of the other libraries, so that it needs nothing of the program.
function(reticle_plugin name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES;INCLUDES")
    set(target reticle-${name})
    add_library(${target} MODULE ${arg_SOURCES})
    target_include_directories(${target} SYSTEM PRIVATE ${arg_INCLUDES})
    target_link_libraries(${target} PRIVATE reticle_io ${arg_LIBRARIES})
    target_link_options(${target} PRIVATE LINKER:--as-needed LINKER:--exclude-libs,ALL)
    set_target_properties(${target} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
    reticle_ship_with_plugins(${target})
endfunction()
