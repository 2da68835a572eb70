find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 CONFIG REQUIRED)

# The package is put together in the build folder, where the tests and mypy find it.
set(package ${PROJECT_BINARY_DIR}/python/reticle)
pybind11_add_module(reticle_extension MODULE NO_EXTRAS batches.cpp images.cpp module.cpp orders.cpp)
set_target_properties(reticle_extension PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package})
target_link_libraries(reticle_extension PRIVATE reticle_toolkit nlohmann_json::nlohmann_json)
# Another module in the same interpreter may have a CUDA runtime of its own.
target_link_options(reticle_extension PRIVATE LINKER:--exclude-libs,ALL)

file(GLOB sources CONFIGURE_DEPENDS reticle/*.py reticle/*.pyi reticle/py.typed)
get_property(plugins GLOBAL PROPERTY RETICLE_PLUGINS)
list(TRANSFORM plugins REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE plugin_files)
add_custom_command(OUTPUT ${package}/filters.py
    COMMAND ${CMAKE_COMMAND} -E copy ${sources} ${plugin_files} ${package}
    COMMAND Python::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/write_filters.py ${package}
    DEPENDS reticle_extension write_filters.py ${sources} ${plugins})
add_custom_target(reticle-python ALL DEPENDS ${package}/filters.py)

install(TARGETS reticle_extension DESTINATION reticle COMPONENT python EXCLUDE_FROM_ALL)
install(FILES ${package}/filters.py DESTINATION reticle COMPONENT python EXCLUDE_FROM_ALL)
