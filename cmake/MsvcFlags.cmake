# The flags for MSVC and clang-cl.

if(GLISS_SANITIZE)
  message(FATAL_ERROR "GLISS_SANITIZE needs GCC or Clang")
endif()

add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:/W3;/permissive-;/utf-8;/EHsc;/bigobj>"
                    $<$<AND:$<COMPILE_LANGUAGE:CXX>,$<BOOL:${GLISS_WERROR}>>:/WX>)
# The tables of keywords and built-ins are packed and indexed while compiling.
if(CMAKE_CXX_COMPILER_ID STREQUAL "MSVC")
  add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:/Zc:preprocessor;/constexpr:steps100000000>")
endif()
