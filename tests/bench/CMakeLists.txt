# The baselines are built as a judge builds a submission.
file(GLOB_RECURSE baselines CONFIGURE_DEPENDS *.cpp)
foreach(source ${baselines})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_compile_options(${name} PRIVATE -O2)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
endforeach()
set_target_properties(maze PROPERTIES EXCLUDE_FROM_ALL ON)
