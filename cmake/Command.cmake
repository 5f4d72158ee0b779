# The gliss command, which is also glslc and glslang when it is called by their names.

find_package(Threads REQUIRED)

file(GLOB_RECURSE command_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/cli/*.cpp
  ${PROJECT_SOURCE_DIR}/src/compat/glslang_shared/*.cpp)
add_executable(gliss-cli ${command_sources})
add_executable(gliss::cli ALIAS gliss-cli)
gliss_precompile(gliss-cli)
set_target_properties(gliss-cli PROPERTIES OUTPUT_NAME gliss EXPORT_NAME cli)
target_include_directories(gliss-cli PRIVATE ${PROJECT_SOURCE_DIR}/include/compat)
target_link_libraries(gliss-cli PRIVATE gliss gliss-internal Threads::Threads)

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
