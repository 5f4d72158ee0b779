# The gliss command.

file(GLOB_RECURSE command_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/cli/*.cpp)
list(REMOVE_ITEM command_sources ${PROJECT_SOURCE_DIR}/src/cli/main.cpp)

# All but main(), so that tests can call it.
add_library(gliss-command STATIC ${command_sources})
target_link_libraries(gliss-command PUBLIC gliss gliss-internal)
target_compile_definitions(gliss-command PRIVATE GLISS_VERSION="${PROJECT_VERSION}")

add_executable(gliss-cli src/cli/main.cpp)
set_target_properties(gliss-cli PROPERTIES OUTPUT_NAME gliss)
target_link_libraries(gliss-cli PRIVATE gliss-command)

# -static also makes the program position-dependent, so it starts without relocations.
if(GLISS_STATIC_COMMAND AND NOT GLISS_SANITIZE AND NOT APPLE)
  target_link_options(gliss-cli PRIVATE -static)
endif()
