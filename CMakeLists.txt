cmake_minimum_required(VERSION 3.21)
project(gliss VERSION 0.1.0 DESCRIPTION "A fast GLSL and SPIR-V compiler" LANGUAGES CXX)

include(cmake/BuildOptions.cmake)
include(cmake/Library.cmake)
include(cmake/Command.cmake)

if(GLISS_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
