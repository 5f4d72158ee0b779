add_executable(gliss-bench bench.cpp)
target_link_libraries(gliss-bench PRIVATE gliss gliss-internal)
target_include_directories(gliss-bench PRIVATE ${PROJECT_SOURCE_DIR}/include/compat)
# The peer is loaded at run time, so that the benchmark builds without it.
target_link_libraries(gliss-bench PRIVATE ${CMAKE_DL_LIBS})
