# The compiler as a library: gliss::gliss is the static one.

find_package(Threads REQUIRED)

# The private headers, for the command and the tests.
add_library(gliss-internal INTERFACE)
target_include_directories(gliss-internal INTERFACE ${PROJECT_SOURCE_DIR}/include
  ${PROJECT_SOURCE_DIR}/src)

# The four libraries that gliss needs are used as headers alone, so those of the build machine serve
# any target. A cross build gets a copy, to keep the build machine's C library out.
function(gliss_use_headers variable header)
  find_path(${variable} ${header} PATHS /usr/local/include /usr/include PATH_SUFFIXES utf8cpp
    CMAKE_FIND_ROOT_PATH_BOTH REQUIRED)
  set(folder ${${variable}})
  if(CMAKE_CROSSCOMPILING)
    cmake_path(GET header PARENT_PATH subfolder)
    file(COPY ${folder}/${subfolder} DESTINATION ${PROJECT_BINARY_DIR}/headers)
    set(folder ${PROJECT_BINARY_DIR}/headers)
  endif()
  target_include_directories(gliss-internal SYSTEM INTERFACE ${folder})
endfunction()

gliss_use_headers(FAST_FLOAT_INCLUDE_DIR fast_float/fast_float.h)
gliss_use_headers(FMT_INCLUDE_DIR fmt/format.h)
gliss_use_headers(NLOHMANN_JSON_INCLUDE_DIR nlohmann/json.hpp)
gliss_use_headers(UTFCPP_INCLUDE_DIR utf8/unchecked.h)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
  ${PROJECT_SOURCE_DIR}/src/*.cpp)
list(FILTER library_sources EXCLUDE REGEX "^src/(cli|compat)/")
if(EMSCRIPTEN)
  list(TRANSFORM library_sources REPLACE src/base/recursion.cpp packaging/wasm/stack.cpp)
endif()

set_source_files_properties(src/driver/names.cpp PROPERTIES
  COMPILE_DEFINITIONS GLISS_VERSION="${PROJECT_VERSION}")

# The tables of built-in functions share their private names, and format.cpp configures fmt.
set(grouped_sources ${library_sources})
list(FILTER grouped_sources EXCLUDE REGEX "^src/(glsl/builtins/functions/|base/format)")
gliss_group_by_folder(${grouped_sources})

function(gliss_compiler_library target kind)
  add_library(${target} ${kind} ${ARGN})
  gliss_precompile(${target})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${GLISS_UNITY} UNITY_BUILD_MODE GROUP)
  target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:gliss-internal>)
endfunction()

# In each case, gliss_objects is what the other libraries take in.
if(GLISS_TUNED)
  include(${CMAKE_CURRENT_LIST_DIR}/Tuning.cmake)
elseif(EMSCRIPTEN)
  # A page waits for every byte, so most of the module is as small as can be. Only what runs for each
  # token and instruction may inline its small functions.
  set(busy_sources base/names binary/encoder binary/write_functions glsl/parse/expressions
    glsl/parse/tokens glsl/parse/words glsl/preprocess/lexer glsl/preprocess/macro_table
    glsl/preprocess/preprocessor glsl/preprocess/stage_pragma glsl/types/type_keywords ir/builder
    ir/module ir/module_annotations ir/module_interning ir/requirements/derive)
  list(TRANSFORM busy_sources REPLACE "(.+)" "src/\\1.cpp")
  list(REMOVE_ITEM library_sources ${busy_sources})
  gliss_compiler_library(gliss-busy OBJECT ${busy_sources})
  target_compile_options(gliss-busy PRIVATE $<$<CONFIG:MinSizeRel>:-Os>)
  gliss_compiler_library(gliss STATIC ${library_sources} $<TARGET_OBJECTS:gliss-busy>)
  set(gliss_objects $<TARGET_OBJECTS:gliss> $<TARGET_OBJECTS:gliss-busy>)
else()
  gliss_compiler_library(gliss STATIC ${library_sources})
  set(gliss_objects $<TARGET_OBJECTS:gliss>)
endif()
add_library(gliss::gliss ALIAS gliss)
target_compile_features(gliss PUBLIC cxx_std_20)
target_include_directories(gliss INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(gliss PRIVATE Threads::Threads)

# Makes a self-contained shared library of the compiler's objects and the further sources given.
# It exports only what cmake/exports/EXPORTS.map names.
function(gliss_shared_library target name soversion exports)
  add_library(${target} SHARED ${gliss_objects} ${ARGN})
  add_dependencies(${target} gliss)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} SOVERSION ${soversion}
    LINKER_LANGUAGE CXX)
  target_link_libraries(${target} PRIVATE Threads::Threads)
  if(MINGW)
    target_link_options(${target} PRIVATE -static)
  elseif(NOT APPLE AND NOT WIN32)
    set(map ${PROJECT_SOURCE_DIR}/cmake/exports/${exports}.map)
    target_link_options(${target} PRIVATE LINKER:--version-script=${map} LINKER:-Bsymbolic-functions)
    set_target_properties(${target} PROPERTIES LINK_DEPENDS ${map})
  endif()
endfunction()

if(GLISS_SHARED)
  if(WIN32)
    target_compile_definitions(gliss PRIVATE GLISS_BUILDING_DLL)
  endif()
  gliss_shared_library(gliss-shared gliss 0 gliss)
  if(MSVC)
    # Its import library would otherwise have the static library's name.
    set_target_properties(gliss-shared PROPERTIES ARCHIVE_OUTPUT_NAME gliss_shared)
  endif()
  add_library(gliss::shared ALIAS gliss-shared)
  set_target_properties(gliss-shared PROPERTIES VERSION ${PROJECT_VERSION} EXPORT_NAME shared)
  target_compile_features(gliss-shared PUBLIC cxx_std_20)
  target_include_directories(gliss-shared INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
endif()
