#[[
gliss_add_shaders(<target> SOURCES <file>...
                  [DEFINES <NAME[=VALUE]>...] [INCLUDE_DIRECTORIES <folder>...] [OPTIONS <flag>...]
                  [VARIANT <name>] [OUTPUT_DIRECTORY <folder>] [EMBED])

Compiles shaders before <target> is built, and again when they or their includes change. Call it in
the directory that made the target. A target that does not exist yet is made, and built by default.

blur.frag gives blur.frag.spv in OUTPUT_DIRECTORY, by default <binary folder>/<target>_shaders.
With VARIANT fast it gives blur.frag.fast.spv, so that further calls can compile it otherwise.
With EMBED it gives the header blur.frag.h, on the target's include path, which defines
`const uint32_t blur_frag[]`.

The variable GLISS_EXECUTABLE, if set, names the compiler to run; a cross build needs that.
#]]
function(gliss_add_shaders target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "EMBED" "VARIANT;OUTPUT_DIRECTORY"
    "SOURCES;DEFINES;INCLUDE_DIRECTORIES;OPTIONS")
  if(arg_UNPARSED_ARGUMENTS OR NOT arg_SOURCES)
    message(FATAL_ERROR "gliss_add_shaders needs SOURCES, and does not know '${arg_UNPARSED_ARGUMENTS}'")
  endif()
  if(NOT GLISS_EXECUTABLE)
    set(GLISS_EXECUTABLE gliss::cli)
  endif()
  if(NOT arg_OUTPUT_DIRECTORY)
    set(arg_OUTPUT_DIRECTORY ${target}_shaders)
  endif()
  cmake_path(ABSOLUTE_PATH arg_OUTPUT_DIRECTORY BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

  list(TRANSFORM arg_DEFINES PREPEND -D OUTPUT_VARIABLE flags)
  foreach(folder IN LISTS arg_INCLUDE_DIRECTORIES)
    cmake_path(ABSOLUTE_PATH folder)
    list(APPEND flags "-I${folder}")
  endforeach()

  set(outputs "")
  foreach(source IN LISTS arg_SOURCES)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(GET source FILENAME name)
    if(arg_VARIANT)
      string(APPEND name ".${arg_VARIANT}")
    endif()
    if(arg_EMBED)
      string(MAKE_C_IDENTIFIER "${name}" array)
      set(format --embed=${array})
      set(output "${arg_OUTPUT_DIRECTORY}/${name}.h")
    else()
      set(format -mfmt=bin)
      set(output "${arg_OUTPUT_DIRECTORY}/${name}.spv")
    endif()
    add_custom_command(OUTPUT "${output}" DEPFILE "${output}.d"
      COMMAND "${CMAKE_COMMAND}" -E make_directory "${arg_OUTPUT_DIRECTORY}"
      COMMAND "${GLISS_EXECUTABLE}" ${flags} ${format} ${arg_OPTIONS} -MD "${source}" -o "${output}"
      DEPENDS "${source}" "${GLISS_EXECUTABLE}"
      COMMENT "Compiling shader ${name}" VERBATIM)
    list(APPEND outputs "${output}")
  endforeach()

  if(NOT TARGET ${target})
    add_custom_target(${target} ALL)
  endif()
  target_sources(${target} PRIVATE ${outputs})
  get_target_property(type ${target} TYPE)
  if(arg_EMBED AND NOT type STREQUAL "UTILITY")
    target_include_directories(${target} PRIVATE "${arg_OUTPUT_DIRECTORY}")
  endif()
endfunction()
