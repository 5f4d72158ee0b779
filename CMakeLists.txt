cmake_minimum_required(VERSION 3.21)
project(gliss VERSION 0.1.0 DESCRIPTION "A fast GLSL and SPIR-V compiler" LANGUAGES CXX)

include(cmake/BuildOptions.cmake)
include(cmake/Library.cmake)
include(cmake/Command.cmake)
include(cmake/CompatLibraries.cmake)
include(cmake/GlissAddShaders.cmake)

if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
  add_subdirectory(packaging/wasm)
elseif(GLISS_INSTALL)
  include(cmake/Install.cmake)
endif()

if(GLISS_BENCHMARKS)
  add_subdirectory(bench)
endif()

if(GLISS_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
