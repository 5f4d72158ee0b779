# The compiler as a library: gliss::gliss is the static one.

find_package(FastFloat REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
# Found by its header, since versions 3 and 4 give their CMake targets different names.
find_path(UTFCPP_INCLUDE_DIR utf8/unchecked.h PATH_SUFFIXES utf8cpp CMAKE_FIND_ROOT_PATH_BOTH REQUIRED)

# Adds a header-only package's folder to the include path, without its definitions or libraries.
# A cross build gets a copy of that one subfolder, to keep the build machine's C library out.
function(gliss_use_headers target scope package subfolder)
  get_target_property(folders ${package} INTERFACE_INCLUDE_DIRECTORIES)
  if(CMAKE_CROSSCOMPILING)
    list(GET folders 0 folder)
    set(folders ${PROJECT_BINARY_DIR}/headers)
    file(COPY ${folder}/${subfolder} DESTINATION ${folders})
  endif()
  target_include_directories(${target} SYSTEM ${scope} ${folders})
endfunction()

# The private headers, for the command and the tests.
add_library(gliss-internal INTERFACE)
target_include_directories(gliss-internal INTERFACE ${PROJECT_SOURCE_DIR}/include
  ${PROJECT_SOURCE_DIR}/src)
gliss_use_headers(gliss-internal INTERFACE FastFloat::fast_float fast_float)
gliss_use_headers(gliss-internal INTERFACE fmt::fmt-header-only fmt)
gliss_use_headers(gliss-internal INTERFACE nlohmann_json::nlohmann_json nlohmann)
target_include_directories(gliss-internal SYSTEM INTERFACE ${UTFCPP_INCLUDE_DIR})

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
  ${PROJECT_SOURCE_DIR}/src/*.cpp)
list(FILTER library_sources EXCLUDE REGEX "^src/(cli|compat)/")

add_library(gliss STATIC ${library_sources})
set_source_files_properties(src/driver/names.cpp PROPERTIES
  COMPILE_DEFINITIONS GLISS_VERSION="${PROJECT_VERSION}")
add_library(gliss::gliss ALIAS gliss)
gliss_precompile(gliss)
if(GLISS_UNITY)
  set_target_properties(gliss PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  # The tables of built-in functions share their private names, and format.cpp configures fmt.
  set(grouped_sources ${library_sources})
  list(FILTER grouped_sources EXCLUDE REGEX "^src/(glsl/builtins/functions/|base/format)")
  foreach(source IN LISTS grouped_sources)
    cmake_path(GET source PARENT_PATH folder)
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endif()
target_compile_features(gliss PUBLIC cxx_std_20)
target_include_directories(gliss INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(gliss PRIVATE $<BUILD_INTERFACE:gliss-internal> Threads::Threads)

# Makes a self-contained shared library of the compiler's objects and the further sources given.
# It exports only what cmake/exports/EXPORTS.map names.
function(gliss_shared_library target name soversion exports)
  add_library(${target} SHARED $<TARGET_OBJECTS:gliss> ${ARGN})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} SOVERSION ${soversion})
  target_link_libraries(${target} PRIVATE Threads::Threads)
  if(WIN32)
    target_link_options(${target} PRIVATE -static)
  elseif(NOT APPLE)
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
  add_library(gliss::shared ALIAS gliss-shared)
  set_target_properties(gliss-shared PROPERTIES VERSION ${PROJECT_VERSION} EXPORT_NAME shared)
  target_compile_features(gliss-shared PUBLIC cxx_std_20)
  target_include_directories(gliss-shared INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
endif()
