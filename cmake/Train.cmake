# A script for Tuning.cmake. It runs TRAINER, which leaves its counts beside its objects in FROM,
# and puts them beside the objects in TO, where GCC looks for them.

file(GLOB_RECURSE old_counts ${FROM}/*.gcda ${TO}/*.gcda)
if(old_counts)
  file(REMOVE ${old_counts})
endif()
execute_process(COMMAND ${TRAINER} ${SOURCE}/bench/shaders ${SOURCE}/tests/shaders
  COMMAND_ERROR_IS_FATAL ANY)
file(COPY ${FROM}/ DESTINATION ${TO} FILES_MATCHING PATTERN *.gcda)
