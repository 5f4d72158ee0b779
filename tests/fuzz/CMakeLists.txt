# The fuzzers' own code is built in every tree with tests, so that it keeps compiling. It is linked
# with libFuzzer only where GLISS_SANITIZE has fuzzer-no-link.
function(gliss_fuzzer name)
  add_library(fuzz-${name}-objects OBJECT ${ARGN})
  target_link_libraries(fuzz-${name}-objects PUBLIC gliss-test-support)
  if(GLISS_SANITIZE MATCHES fuzzer-no-link)
    add_executable(fuzz-${name})
    target_link_libraries(fuzz-${name} PRIVATE fuzz-${name}-objects)
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
  endif()
endfunction()

gliss_fuzzer(preprocess preprocess.cpp)
gliss_fuzzer(compile compile.cpp mutate_tokens.cpp)
gliss_fuzzer(link link.cpp mutate_tokens.cpp)
gliss_fuzzer(read read.cpp)
gliss_fuzzer(text text.cpp)
gliss_fuzzer(server server.cpp)
target_link_libraries(fuzz-server-objects PUBLIC gliss-command)
