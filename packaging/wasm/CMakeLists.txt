# The WebAssembly modules. scripts/build-web builds them with Emscripten, and packs them.

# The stack comes first in memory, so that running out of it traps and overwrites nothing.
set(memory_options -sSTACK_SIZE=4MB -sALLOW_MEMORY_GROWTH LINKER:--stack-first)
# From -O2, Emscripten passes flags that conda-forge's wasm-opt is too old for. So it is run below.
set(link_options -O1 LINKER:--lto-O2 -sASSERTIONS=0 ${memory_options})

# A module with no JavaScript of Emscripten's: src/machine.ts loads it.
function(gliss_wasm_module target name exports)
  add_executable(${target} ${ARGN})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} SUFFIX .wasm)
  target_link_libraries(${target} PRIVATE gliss gliss-internal)
  list(APPEND exports malloc free)
  list(TRANSFORM exports PREPEND _)
  list(JOIN exports , exports)
  target_link_options(${target} PRIVATE ${link_options} --no-entry -sSTANDALONE_WASM
    -sEXPORTED_FUNCTIONS=${exports})
endfunction()

# The package's module exports the functions that its wrapper declares.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS src/c_api.ts)
file(STRINGS src/c_api.ts functions REGEX "^  gliss_[a-z_]+\\(")
list(TRANSFORM functions REPLACE "^  (gliss_[a-z_]+).*" "\\1")
gliss_wasm_module(gliss-wasm gliss "${functions}" includer.cpp)

find_program(WASM_OPT wasm-opt REQUIRED)
set(features bulk-memory exception-handling multivalue mutable-globals nontrapping-float-to-int
  reference-types sign-ext)
list(TRANSFORM features PREPEND --enable-)
# Packing would cut the zeros out of the tables, which then compress worse. Sorted by name, the
# instances of a template lie side by side, and compress better.
target_link_options(gliss-wasm PRIVATE --profiling-funcs)
add_custom_command(TARGET gliss-wasm POST_BUILD VERBATIM
  COMMAND ${WASM_OPT} ${features} -Oz --traps-never-happen --low-memory-unused --skip-pass=memory-packing
    --reorder-functions-by-name --strip-debug --strip-target-features
    $<TARGET_FILE:gliss-wasm> -o $<TARGET_FILE:gliss-wasm>)

gliss_wasm_module(gliss-editor-wasm editor "editor_analyze;editor_complete;editor_hover" editor.cpp)

# The command, on Node's own files.
set_target_properties(gliss-cli PROPERTIES OUTPUT_NAME command SUFFIX .cjs)
target_link_options(gliss-cli PRIVATE ${link_options} -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME
  -sMODULARIZE -sEXPORTED_RUNTIME_METHODS=ENV,FS)
