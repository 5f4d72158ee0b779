# Libraries with the names and interfaces of shaderc and glslang.

function(gliss_compat_objects target)
  list(TRANSFORM ARGN REPLACE ".+" "${PROJECT_SOURCE_DIR}/src/compat/\\0/*.cpp")
  file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${ARGN})
  gliss_group_by_folder(${sources})
  add_library(${target} OBJECT EXCLUDE_FROM_ALL ${sources})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${GLISS_UNITY} UNITY_BUILD_MODE GROUP)
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/include/compat)
  target_link_libraries(${target} PRIVATE gliss-internal)
endfunction()

gliss_compat_objects(gliss-shaderc-objects shaderc)
gliss_compat_objects(gliss-glslang-objects glslang_c glslang_cpp glslang_shared)
math(EXPR version_number
  "1000000 + ${PROJECT_VERSION_MAJOR} * 10000 + ${PROJECT_VERSION_MINOR} * 100 + ${PROJECT_VERSION_PATCH}")
target_compile_definitions(gliss-shaderc-objects PRIVATE
  SHADERC_IMPLEMENTATION GLISS_VERSION_NUMBER=${version_number})
target_compile_definitions(gliss-glslang-objects PRIVATE GLSLANG_EXPORTING)

if(GLISS_SHARED)
  set(shaderc_objects $<TARGET_OBJECTS:gliss-shaderc-objects>)
  gliss_shared_library(gliss-shaderc shaderc 1 shaderc ${shaderc_objects})
  gliss_shared_library(gliss-shaderc-shared shaderc_shared 1 shaderc ${shaderc_objects})
  # Not libglslang.so.16: a program that was built on the real classes must never load this.
  gliss_shared_library(gliss-glslang gliss-glslang 0 glslang $<TARGET_OBJECTS:gliss-glslang-objects>)
  add_library(gliss-shaderc-combined STATIC ${gliss_objects} ${shaderc_objects})
  add_dependencies(gliss-shaderc-combined gliss)
  set_target_properties(gliss-shaderc-combined PROPERTIES OUTPUT_NAME shaderc_combined)
endif()
