# Every reader of an embed downloads the core, so what is not hot is built for size. -flto and -fno-rtti make it no smaller.
target_compile_options(maze PUBLIC -msimd128 -fno-exceptions)

# A later call overrides an earlier one.
function(optimise pattern)
  set(sources ${library_sources})
  list(FILTER sources INCLUDE REGEX "/cpp/${pattern}")
  set_source_files_properties(${sources} TARGET_DIRECTORY maze PROPERTIES COMPILE_OPTIONS "${ARGN}")
endfunction()
optimise("" -Oz)
optimise("(generate|search|mistakes|solve)/|format/(builders|line_cursor|lines|scanner|syntax)" -Os)
# Loops over whole grids, which -Os does not vectorise, and the searches' inner loops.
optimise("puzzle/validate|solve/(grid/(corridors|flood|tile_flood)|graph/refinement)" -O2 -fno-unroll-loops)
optimise("trace/" -O3)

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
    -Os -msimd128 -fno-exceptions --no-entry --emit-tsd=${name}.d.ts
    -sMODULARIZE -sENVIRONMENT=web -sFILESYSTEM=0 -sINCOMING_MODULE_JS_API=instantiateWasm
    -sALLOW_MEMORY_GROWTH -sMALLOC=emmalloc -sSTACK_SIZE=256KB -sTEXTDECODER=2
    # A browser optimises a hot function only for its next call, so a hot loop must not melt into its one caller.
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=100
    # No eval, so that a host page needs only 'wasm-unsafe-eval'.
    -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT)
endfunction()

# "core" is all that a first answer needs. "lab" adds the rest, and replaces it on demand.
add_bindings(core)
add_bindings(lab)
# At -Oz, making room for a grid clears it a byte at a time.
set_source_files_properties(core/convert.cpp PROPERTIES COMPILE_OPTIONS -Os)
add_module(core core_bindings)
add_module(lab core_bindings lab_bindings)
