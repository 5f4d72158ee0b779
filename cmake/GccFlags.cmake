# The flags for GCC and Clang.

add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers
                    $<$<BOOL:${GLISS_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # When optimising, GCC says these of sound uses of std::optional, std::string and std::vector.
  add_compile_options(-Wno-maybe-uninitialized -Wno-restrict -Wno-stringop-overflow)
endif()

# A constant must fold to the same bits on every processor: no fused multiply-add, and none of the
# x87's extra precision.
add_compile_options(-ffp-contract=off)
if(CMAKE_SIZEOF_VOID_P EQUAL 4 AND CMAKE_SYSTEM_PROCESSOR MATCHES "^(i.86|x86_64|AMD64)$")
  add_compile_options(-msse2 -mfpmath=sse)
  add_compile_definitions(_FILE_OFFSET_BITS=64)
endif()

# The linker drops what a program does not call, which keeps the text back ends and the editor's
# queries out of libshaderc.
if(NOT is_dev OR GLISS_SHARED)
  add_compile_options(-ffunction-sections -fdata-sections)
endif()
if(APPLE)
  add_link_options(LINKER:-dead_strip)
else()
  add_link_options(LINKER:--gc-sections)
endif()

# The parser recovers from a syntax error by throwing. A page waits for every byte of the module.
if(EMSCRIPTEN)
  add_compile_options(-fwasm-exceptions "$<$<CONFIG:MinSizeRel>:-Oz;-flto;-fno-rtti>")
  add_link_options(-fwasm-exceptions)
endif()

if(GLISS_SANITIZE)
  add_compile_options(-fsanitize=${GLISS_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${GLISS_SANITIZE})
endif()
if(GLISS_SANITIZE MATCHES fuzzer-no-link)
  # These cost a third of a fuzzer's time, and the seeds already hold the words that they would find.
  add_compile_options(-fno-sanitize-coverage=trace-cmp,pc-table,indirect-calls)
endif()
