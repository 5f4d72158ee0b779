# A script for Tuning.cmake, which runs in the build folder. TUNES has pairs COUNTING=TUNED of targets.
# TRAINER leaves its counts beside the objects of the first, and GCC looks for them beside the second's.

file(GLOB_RECURSE old_counts CMakeFiles/*.gcda)
file(REMOVE_RECURSE training ${old_counts})
file(MAKE_DIRECTORY training)
execute_process(COMMAND ${TRAINER} ${SOURCE}/bench/shaders ${SOURCE}/tests/shaders
  WORKING_DIRECTORY training OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
foreach(pair IN LISTS TUNES)
  string(REGEX MATCH "(.+)=(.+)" pair ${pair})
  file(COPY ${CMAKE_BINARY_DIR}/CMakeFiles/${CMAKE_MATCH_1}.dir/
    DESTINATION ${CMAKE_BINARY_DIR}/CMakeFiles/${CMAKE_MATCH_2}.dir FILES_MATCHING PATTERN *.gcda)
endforeach()
