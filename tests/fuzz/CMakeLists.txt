# libFuzzer comes with Clang.
target_compile_options(maze PUBLIC -O1 -g1 -D_GLIBCXX_ASSERTIONS ${MAZE_SANITIZERS} -fsanitize=fuzzer-no-link)

add_executable(paste_fuzzer paste_fuzzer.cpp)
target_link_libraries(paste_fuzzer PRIVATE maze)
target_link_options(paste_fuzzer PRIVATE ${MAZE_SANITIZERS} -fsanitize=fuzzer)
set_target_properties(paste_fuzzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
