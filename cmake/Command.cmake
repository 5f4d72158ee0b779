# The gliss command, which is also glslc and glslang when it is called by their names.

find_package(Threads REQUIRED)

file(GLOB_RECURSE command_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/cli/*.cpp
  ${PROJECT_SOURCE_DIR}/src/compat/glslang_shared/*.cpp)
list(FILTER command_sources EXCLUDE REGEX "/src/cli/main.cpp$")

# All but main(), so that tests can run the language server in their own process.
add_library(gliss-command STATIC ${command_sources})
gliss_precompile(gliss-command)
target_include_directories(gliss-command PRIVATE ${PROJECT_SOURCE_DIR}/include/compat)
target_link_libraries(gliss-command PUBLIC gliss gliss-internal Threads::Threads)
if(GLISS_UNITY)
  # The files of each of these folders share headers that are slow to compile: JSON and <filesystem>.
  set_target_properties(gliss-command PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  foreach(folder jobs lsp run)
    set(grouped_sources ${command_sources})
    list(FILTER grouped_sources INCLUDE REGEX "/src/cli/${folder}/[^/]*$")
    set_source_files_properties(${grouped_sources} PROPERTIES UNITY_GROUP ${folder})
  endforeach()
endif()

add_executable(gliss-cli ${PROJECT_SOURCE_DIR}/src/cli/main.cpp)
add_executable(gliss::cli ALIAS gliss-cli)
set_target_properties(gliss-cli PROPERTIES OUTPUT_NAME gliss EXPORT_NAME cli)
target_link_libraries(gliss-cli PRIVATE gliss-command)

# -static also makes the program position-dependent, so it starts without relocations.
if(GLISS_STATIC_COMMAND AND NOT GLISS_SANITIZE AND NOT APPLE)
  target_link_options(gliss-cli PRIVATE -static)
endif()

if(WIN32)
  enable_language(RC)
  target_sources(gliss-cli PRIVATE packaging/windows.rc)
endif()

set(gliss_peer_names glslc glslang glslangValidator)
foreach(name IN LISTS gliss_peer_names)
  if(WIN32)
    set(alias copy $<TARGET_FILE:gliss-cli>)
  else()
    set(alias create_symlink $<TARGET_FILE_NAME:gliss-cli>)
  endif()
  add_custom_command(TARGET gliss-cli POST_BUILD VERBATIM
    COMMAND ${CMAKE_COMMAND} -E ${alias} $<TARGET_FILE_DIR:gliss-cli>/${name}${CMAKE_EXECUTABLE_SUFFIX})
endforeach()
