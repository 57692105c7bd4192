target_compile_options(maze PUBLIC -msimd128 -fno-exceptions)

# Only the fast solvers gain from -O3. Everything else is built for size, which every reader of an embed downloads.
set(small_sources ${library_sources})
list(FILTER small_sources EXCLUDE REGEX "/cpp/(solve|trace)/")
set_source_files_properties(${small_sources} TARGET_DIRECTORY maze PROPERTIES COMPILE_OPTIONS -Os)

function(add_bindings name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_library(${name}_bindings OBJECT ${sources})
  target_link_libraries(${name}_bindings PUBLIC maze)
  target_compile_options(${name}_bindings PRIVATE -Oz)
endfunction()

function(add_module name)
  add_executable(${name})
  target_link_libraries(${name} PRIVATE ${ARGN} embind)
  set_target_properties(${name} PROPERTIES LINKER_LANGUAGE CXX RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
  target_link_options(${name} PRIVATE
    -msimd128 -fno-exceptions --no-entry --emit-tsd=${name}.d.ts
    -sMODULARIZE -sENVIRONMENT=web -sFILESYSTEM=0 -sINCOMING_MODULE_JS_API=instantiateWasm
    -sALLOW_MEMORY_GROWTH -sMALLOC=emmalloc -sSTACK_SIZE=256KB -sTEXTDECODER=2
    # No eval, so that a host page needs only 'wasm-unsafe-eval'.
    -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT)
endfunction()

# "core" is all that a first answer needs. "lab" adds the rest, and replaces it on demand.
add_bindings(core)
add_bindings(lab)
add_module(core core_bindings)
add_module(lab core_bindings lab_bindings)
