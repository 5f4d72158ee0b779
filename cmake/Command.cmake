# The gliss command, which is also glslc and glslang when it is called by their names.

find_package(Threads REQUIRED)

file(GLOB_RECURSE command_sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
  ${PROJECT_SOURCE_DIR}/src/cli/*.cpp ${PROJECT_SOURCE_DIR}/src/compat/glslang_shared/*.cpp)
list(REMOVE_ITEM command_sources src/cli/main.cpp)
if(EMSCRIPTEN)
  list(TRANSFORM command_sources REPLACE src/cli/system/own_program.cpp packaging/wasm/own_program.cpp)
endif()
# Each command's table of flags has the same private names.
set(grouped_sources ${command_sources})
list(FILTER grouped_sources EXCLUDE REGEX "^src/cli/[a-z]+_command.cpp")
gliss_group_by_folder(${grouped_sources})

# All but main(), so that tests can run the language server in their own process.
function(gliss_command_library target compiler)
  add_library(${target} STATIC ${command_sources})
  gliss_precompile(${target})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${GLISS_UNITY} UNITY_BUILD_MODE GROUP)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/include/compat)
  target_link_libraries(${target} PUBLIC ${compiler} gliss-internal Threads::Threads)
endfunction()

gliss_command_library(gliss-command gliss)
if(GLISS_TUNED)
  gliss_command_library(gliss-counting-command gliss-counting)
  gliss_tune(gliss-command gliss-counting-command)
endif()

add_executable(gliss-cli src/cli/main.cpp)
add_executable(gliss::cli ALIAS gliss-cli)
set_target_properties(gliss-cli PROPERTIES OUTPUT_NAME gliss EXPORT_NAME cli)
target_link_libraries(gliss-cli PRIVATE gliss-command)

# -static also makes the program position-dependent, so it starts without relocations.
if(GLISS_STATIC_COMMAND AND NOT GLISS_SANITIZE AND (CMAKE_SYSTEM_NAME STREQUAL "Linux" OR MINGW))
  set(is_command_static ON)
  target_link_options(gliss-cli PRIVATE -static)
  # Left alone, a static program sorts all its unwind tables at its first exception, which takes ten
  # times as long as a compile. The start-up code skips registering them if it cannot see these two
  # functions, and the index that the linker has sorted is then used.
  # Not every linker lets them stay undefined.
  set(lazy_unwinding LINKER:--eh-frame-hdr,--wrap=__register_frame_info,--wrap=__deregister_frame_info)
  include(CheckLinkerFlag)
  check_linker_flag(CXX "-static;${lazy_unwinding}" GLISS_CAN_UNWIND_LAZILY)
  if(GLISS_CAN_UNWIND_LAZILY)
    target_link_options(gliss-cli PRIVATE ${lazy_unwinding})
  endif()
endif()

if(WIN32)
  enable_language(RC)
  target_sources(gliss-cli PRIVATE packaging/windows.rc)
  # That file has the manifest.
  target_link_options(gliss-cli PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
endif()

if(NOT EMSCRIPTEN)
  set(gliss_peer_names glslc glslang glslangValidator)
endif()
foreach(name IN LISTS gliss_peer_names)
  if(WIN32)
    set(alias copy $<TARGET_FILE:gliss-cli>)
  else()
    set(alias create_symlink $<TARGET_FILE_NAME:gliss-cli>)
  endif()
  add_custom_command(TARGET gliss-cli POST_BUILD VERBATIM
    COMMAND ${CMAKE_COMMAND} -E ${alias} $<TARGET_FILE_DIR:gliss-cli>/${name}${CMAKE_EXECUTABLE_SUFFIX})
endforeach()
