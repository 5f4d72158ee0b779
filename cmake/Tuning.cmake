# The profile-guided build. The library and the command are first built with counters and run on the
# project's own shaders; GCC then lays out and inlines the real ones by those counts, and makes the
# rest small.

# By default GCC tells private functions apart by the path of their unit, which the two builds do
# not share. With a profile, GCC 12's vectoriser divides by zero on some loops.
set(profile_options --param=profile-func-internal-id=1 -fno-tree-loop-vectorize)

# Has `tuned` optimised by the counts of `counting`, which has the same sources.
function(gliss_tune tuned counting)
  set_target_properties(${counting} PROPERTIES EXCLUDE_FROM_ALL ON EXPORT_COMPILE_COMMANDS OFF)
  target_compile_options(${counting} PRIVATE -fprofile-generate ${profile_options})
  target_link_libraries(gliss-train PRIVATE ${counting})
  set_property(TARGET gliss-train APPEND PROPERTY TUNES ${counting}=${tuned})
  # Only an order: after an edit, the units that did not change keep their code.
  add_dependencies(${tuned} gliss-profile)
  # A unit that the trainer does not link has no counts, and is optimised as usual. Most loops run a
  # few times in a compile that runs once, so copies of their code cost more to fetch than they save.
  target_compile_options(${tuned} PRIVATE -fprofile-use -Wno-missing-profile ${profile_options}
    -fno-unroll-loops -fno-peel-loops -fno-tracer -fno-unswitch-loops)
endfunction()

add_executable(gliss-train EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/bench/train.cpp)
target_link_options(gliss-train PRIVATE -fprofile-generate)

add_custom_command(OUTPUT profile.stamp VERBATIM
  COMMAND ${CMAKE_COMMAND} -DTRAINER=$<TARGET_FILE:gliss-train> -DSOURCE=${PROJECT_SOURCE_DIR}
    -DTUNES=$<TARGET_PROPERTY:gliss-train,TUNES> -P ${CMAKE_CURRENT_LIST_DIR}/Train.cmake
  COMMAND ${CMAKE_COMMAND} -E touch profile.stamp
  DEPENDS gliss-train ${CMAKE_CURRENT_LIST_DIR}/Train.cmake
  COMMENT "Profiling the compiler")
add_custom_target(gliss-profile DEPENDS profile.stamp)

gliss_compiler_library(gliss-counting STATIC ${library_sources})
gliss_compiler_library(gliss-profiled OBJECT ${library_sources})
gliss_tune(gliss-profiled gliss-counting)
target_compile_options(gliss-profiled PRIVATE -flto)

# The units are optimised together once, into one ordinary object. So the command and each library
# do not repeat that work, and a user's linker needs nothing of this compiler's. Functions come in
# the order in which they first ran, so that a command touches few pages of itself.
# GCC 12 crashes when it cuts this work into parts.
set(gliss_objects ${CMAKE_CURRENT_BINARY_DIR}/gliss.o)
separate_arguments(release_options NATIVE_COMMAND "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_RELEASE}")
add_custom_command(OUTPUT ${gliss_objects} VERBATIM COMMAND_EXPAND_LISTS
  COMMAND ${CMAKE_CXX_COMPILER} -r -nostdlib -flinker-output=nolto-rel -fPIC ${release_options}
    $<TARGET_PROPERTY:gliss-profiled,COMPILE_OPTIONS> -flto-partition=none -w
    $<TARGET_OBJECTS:gliss-profiled>
    -o ${gliss_objects}
  DEPENDS gliss-profiled $<TARGET_OBJECTS:gliss-profiled>
  COMMENT "Optimising the compiler as a whole")
add_library(gliss STATIC ${gliss_objects})
set_target_properties(gliss PROPERTIES LINKER_LANGUAGE CXX)
