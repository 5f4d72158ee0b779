# What gets built, and the flags that all of gliss's own targets share.

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# The build type Dev is for the shortest edit-and-test loop: no optimisation, assertions on, tests
# on, and no shared libraries.
set(is_dev OFF)
set(is_for_installing OFF)
if(PROJECT_IS_TOP_LEVEL AND CMAKE_BUILD_TYPE STREQUAL "Dev")
  set(is_dev ON)
elseif(PROJECT_IS_TOP_LEVEL AND NOT EMSCRIPTEN)
  set(is_for_installing ON)
endif()

option(GLISS_TESTS "Build the tests" ${is_dev})
option(GLISS_FORBID_SKIPS "Fail a test that is skipped for want of a tool or a device feature" OFF)
option(GLISS_BENCHMARKS "Build the benchmarks" OFF)
option(GLISS_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})
option(GLISS_SHARED "Build the shared libraries" ${is_for_installing})
option(GLISS_STATIC_COMMAND "Link the command statically, which halves its start-up time" ON)
option(GLISS_PRECOMPILE "Precompile the standard headers, which hides missing includes" OFF)
option(GLISS_UNITY
  "Compile each folder as one unit, which builds several times faster and inlines across files" ON)
option(GLISS_WERROR "Treat compiler warnings as errors" OFF)
set(GLISS_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined or thread")

# Tuning runs what it builds, and uses GCC's flags.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_BUILD_TYPE STREQUAL "Release"
   AND NOT CMAKE_CROSSCOMPILING AND NOT GLISS_SANITIZE AND NOT WIN32)
  option(GLISS_TUNED "Optimise by a profile, which builds the library twice" ${PROJECT_IS_TOP_LEVEL})
elseif(GLISS_TUNED)
  message(FATAL_ERROR "GLISS_TUNED needs GCC's Release build for this machine; set it to OFF")
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

if((NOT is_dev OR GLISS_SHARED) AND NOT EMSCRIPTEN)
  # One set of objects serves the command and both kinds of library. With hidden symbols,
  # position-independent code costs the command nothing.
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  set(CMAKE_CXX_VISIBILITY_PRESET hidden)
  set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
endif()

if(MSVC)
  include(${CMAKE_CURRENT_LIST_DIR}/MsvcFlags.cmake)
else()
  include(${CMAKE_CURRENT_LIST_DIR}/GccFlags.cmake)
endif()
if(WIN32)
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _CRT_SECURE_NO_WARNINGS)
endif()

set(gliss_standard_headers <algorithm> <array> <bit> <charconv> <cmath> <memory> <optional> <span>
  <string> <string_view> <unordered_map> <vector>)

# Under GLISS_UNITY, makes one unit of the sources of each folder.
function(gliss_group_by_folder)
  foreach(source IN LISTS ARGN)
    cmake_path(GET source PARENT_PATH folder)
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

function(gliss_precompile target)
  if(GLISS_PRECOMPILE)
    target_precompile_headers(${target} PRIVATE ${gliss_standard_headers})
  endif()
endfunction()
