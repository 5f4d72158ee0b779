add_executable(gliss-bench bench.cpp)
target_link_libraries(gliss-bench PRIVATE gliss gliss-internal)
target_include_directories(gliss-bench PRIVATE ${PROJECT_SOURCE_DIR}/include/compat)
# The peer is loaded at run time, so that the benchmark builds without it.
target_link_libraries(gliss-bench PRIVATE ${CMAKE_DL_LIBS})

# So that builds that are not tuned still compile it.
if(NOT GLISS_TUNED)
  add_executable(gliss-train EXCLUDE_FROM_ALL train.cpp)
  target_link_libraries(gliss-train PRIVATE gliss)
endif()
