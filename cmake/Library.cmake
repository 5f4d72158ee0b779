# The compiler as a library: gliss::gliss is the static one.

find_package(fmt REQUIRED)

# The private headers, for the command and the tests.
add_library(gliss-internal INTERFACE)
target_include_directories(gliss-internal INTERFACE ${PROJECT_SOURCE_DIR}/include
  ${PROJECT_SOURCE_DIR}/src
  $<TARGET_PROPERTY:fmt::fmt-header-only,INTERFACE_INCLUDE_DIRECTORIES>)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
  ${PROJECT_SOURCE_DIR}/src/*.cpp)
list(FILTER library_sources EXCLUDE REGEX "^src/(cli|compat)/")

add_library(gliss STATIC ${library_sources})
set_source_files_properties(src/driver/names.cpp PROPERTIES
  COMPILE_DEFINITIONS GLISS_VERSION="${PROJECT_VERSION}")
add_library(gliss::gliss ALIAS gliss)
target_compile_features(gliss PUBLIC cxx_std_20)
target_include_directories(gliss INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(gliss PRIVATE $<BUILD_INTERFACE:gliss-internal>)
