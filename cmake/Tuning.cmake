# The profile-guided build. The library is first built with counters and run on the project's own
# shaders; GCC then lays out and inlines the real one by those counts, and makes the rest small.

# By default GCC tells private functions apart by the path of their unit, which the two builds do
# not share. With a profile, GCC 12's vectoriser divides by zero on some loops.
set(profile_options --param=profile-func-internal-id=1 -fno-tree-loop-vectorize)

gliss_compiler_library(gliss-counting)
set_target_properties(gliss-counting PROPERTIES EXCLUDE_FROM_ALL ON EXPORT_COMPILE_COMMANDS OFF)
target_compile_options(gliss-counting PRIVATE -fprofile-generate ${profile_options})
target_link_options(gliss-counting INTERFACE -fprofile-generate)

add_executable(gliss-train EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/bench/train.cpp)
target_link_libraries(gliss-train PRIVATE gliss-counting)

add_custom_command(OUTPUT profile.stamp VERBATIM
  COMMAND ${CMAKE_COMMAND} -DTRAINER=$<TARGET_FILE:gliss-train> -DSOURCE=${PROJECT_SOURCE_DIR}
    -DFROM=${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/gliss-counting.dir
    -DTO=${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/gliss.dir -P ${CMAKE_CURRENT_LIST_DIR}/Train.cmake
  COMMAND ${CMAKE_COMMAND} -E touch profile.stamp
  DEPENDS gliss-train ${CMAKE_CURRENT_LIST_DIR}/Train.cmake
  COMMENT "Profiling the compiler")
add_custom_target(gliss-profile DEPENDS profile.stamp)

# Only an order: after an edit, the units that did not change keep their code.
add_dependencies(gliss gliss-profile)
# A unit that the trainer does not link has no counts, and is optimised as usual.
target_compile_options(gliss PRIVATE -fprofile-use -Wno-missing-profile ${profile_options})
