# What gets built, and the flags that all of gliss's own targets share.

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# The build type Dev is for the shortest edit-and-test loop: no optimisation, assertions on, tests
# on, and no shared libraries.
if(PROJECT_IS_TOP_LEVEL AND CMAKE_BUILD_TYPE STREQUAL "Dev")
  set(is_dev ON)
  set(wants_shared OFF)
else()
  set(is_dev OFF)
  set(wants_shared ${PROJECT_IS_TOP_LEVEL})
endif()

option(GLISS_TESTS "Build the tests" ${is_dev})
option(GLISS_FORBID_SKIPS "Fail a test that is skipped for want of a tool or a device feature" OFF)
option(GLISS_BENCHMARKS "Build the benchmarks" OFF)
option(GLISS_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})
option(GLISS_SHARED "Build the shared libraries" ${wants_shared})
option(GLISS_STATIC_COMMAND "Link the command statically, which halves its start-up time" ON)
option(GLISS_PRECOMPILE "Precompile the standard headers, which hides missing includes" OFF)
option(GLISS_UNITY
  "Compile each folder as one unit, which builds several times faster and inlines across files" ON)
option(GLISS_WERROR "Treat compiler warnings as errors" OFF)
set(GLISS_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined or thread")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers
                    $<$<BOOL:${GLISS_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # When optimising, GCC says these of sound uses of std::optional, std::string and std::vector.
  add_compile_options(-Wno-maybe-uninitialized -Wno-restrict -Wno-stringop-overflow)
endif()

if(NOT is_dev OR GLISS_SHARED)
  # One set of objects serves the command and both kinds of library. With hidden symbols,
  # position-independent code costs the command nothing.
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  set(CMAKE_CXX_VISIBILITY_PRESET hidden)
  set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
  add_compile_options(-ffunction-sections -fdata-sections)
endif()

# Link-time optimisation stays off: with each folder one unit, GCC 12 gains nothing measurable by it.
if(APPLE)
  add_link_options(LINKER:-dead_strip)
else()
  add_link_options(LINKER:--gc-sections)
endif()

if(GLISS_SANITIZE)
  add_compile_options(-fsanitize=${GLISS_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${GLISS_SANITIZE})
endif()
if(GLISS_SANITIZE MATCHES fuzzer-no-link)
  # These cost a third of a fuzzer's time, and the seeds already hold the words that they would find.
  add_compile_options(-fno-sanitize-coverage=trace-cmp,pc-table,indirect-calls)
endif()

set(gliss_standard_headers <algorithm> <array> <bit> <charconv> <cmath> <memory> <optional> <span>
  <string> <string_view> <unordered_map> <vector>)

function(gliss_precompile target)
  if(GLISS_PRECOMPILE)
    target_precompile_headers(${target} PRIVATE ${gliss_standard_headers})
  endif()
endfunction()
