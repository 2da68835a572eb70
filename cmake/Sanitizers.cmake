# RETICLE_SANITIZE is what -fsanitize= takes.
if(NOT RETICLE_SANITIZE)
    return()
endif()

set(support ${PROJECT_SOURCE_DIR}/tests/sanitizers)
# Under the sanitizers, GCC 12 sees uninitialised values all over the standard library.
add_compile_options(-O1 -g1 -fno-omit-frame-pointer -fsanitize=${RETICLE_SANITIZE} -fno-sanitize-recover=all
                    -Wno-maybe-uninitialized "SHELL:-include ${support}/one_instruction_set.h")
add_compile_definitions(_GLIBCXX_ASSERTIONS)
add_link_options(-fsanitize=${RETICLE_SANITIZE})
if(RETICLE_SANITIZE STREQUAL thread)
    include_directories(BEFORE ${support}/threads)
endif()
