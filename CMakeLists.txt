cmake_minimum_required(VERSION 3.25)
project(maze_playground CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

set(MAZE_PURPOSE "" CACHE STRING "What a native build is for: cpp (the tests), fuzz or bench")
set(MAZE_SANITIZERS -fsanitize=address,undefined -fno-sanitize-recover=all)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS cpp/*.cpp)
list(FILTER library_sources EXCLUDE REGEX "/cpp/bindings/")
add_library(maze STATIC ${library_sources})
target_include_directories(maze PUBLIC cpp)
target_compile_options(maze PUBLIC -Wall -Wextra -Wno-sign-compare -Wno-missing-field-initializers)

if(EMSCRIPTEN)
  add_subdirectory(cpp/bindings)
elseif(MAZE_PURPOSE)
  add_subdirectory(tests/${MAZE_PURPOSE})
endif()
