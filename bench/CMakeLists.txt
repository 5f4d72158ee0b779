if(NOT GLISS_SHARED)
  message(FATAL_ERROR "GLISS_BENCHMARKS times libshaderc.so.1, so it needs GLISS_SHARED")
endif()
include(${PROJECT_SOURCE_DIR}/cmake/TestTools.cmake)

file(GLOB speed_sources CONFIGURE_DEPENDS speed/*.cpp)
add_executable(gliss-bench ${speed_sources})
target_include_directories(gliss-bench PRIVATE ${PROJECT_SOURCE_DIR}/include/compat)
target_include_directories(gliss-bench SYSTEM PRIVATE ${VULKAN_INCLUDE_DIR})
target_link_libraries(gliss-bench PRIVATE gliss-command ${VULKAN_LIBRARY} ${CMAKE_DL_LIBS})
target_link_options(gliss-bench PRIVATE LINKER:--allow-shlib-undefined)
target_compile_definitions(gliss-bench PRIVATE GLISS_COMMAND="$<TARGET_FILE:gliss-cli>"
  GLISS_SHADERC_LIBRARY="$<TARGET_FILE:gliss-shaderc>")
add_dependencies(gliss-bench gliss-cli gliss-shaderc)

# So that builds that are not tuned still compile it.
if(NOT GLISS_TUNED)
  add_executable(gliss-train EXCLUDE_FROM_ALL train.cpp)
  target_link_libraries(gliss-train PRIVATE gliss-command)
endif()
