#[[
gliss_add_shaders(<target> SOURCES <file>...
                  [DEFINES <NAME[=VALUE]>...] [INCLUDE_DIRECTORIES <folder>...] [OPTIONS <flag>...]
                  [VARY <NAME[=a,b,c]>...] [VARIANT <name>] [OUTPUT_DIRECTORY <folder>] [EMBED]
                  [HOST_HEADER <file> [HOST_PREFIX <text>] ])

Compiles shaders before <target> is built, and again when they or their includes change. Call it in
the directory that made the target. A target that does not exist yet is made, and built by default.
DEFINES, INCLUDE_DIRECTORIES and OPTIONS take generator expressions.

blur.frag gives blur.frag.spv in OUTPUT_DIRECTORY, by default <binary folder>/<target>_shaders.
A file whose name is not unique keeps its path from the current source folder: soft/blur.frag.spv.
With VARIANT fast it gives blur.frag.fast.spv, so that further calls can compile it otherwise.
With VARY RADIUS=2,4 it gives blur.frag.2.spv and blur.frag.4.spv.
With EMBED it gives the header blur.frag.h, on the target's include path, which defines
`const uint32_t blur_frag[]`, or with VARY the function blur_frag_find().

HOST_HEADER names a header in OUTPUT_DIRECTORY, with the structs and numbers of the shaders of all
calls that name it. HOST_PREFIX starts each name in it.

All commands are also listed in gliss_commands.json at the top of the build tree, for `gliss lsp`.
The variable GLISS_EXECUTABLE, if set, names the compiler to run; a cross build needs that.
#]]

# The functions keep these policies, whatever the calling project has.
cmake_policy(VERSION 3.21)

function(gliss_add_shaders target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "EMBED" "VARIANT;OUTPUT_DIRECTORY;HOST_HEADER;HOST_PREFIX"
    "SOURCES;DEFINES;INCLUDE_DIRECTORIES;OPTIONS;VARY")
  if(arg_UNPARSED_ARGUMENTS OR NOT arg_SOURCES)
    message(FATAL_ERROR "gliss_add_shaders needs SOURCES, and does not know '${arg_UNPARSED_ARGUMENTS}'")
  endif()
  if(DEFINED arg_HOST_PREFIX AND NOT DEFINED arg_HOST_HEADER)
    message(FATAL_ERROR "gliss_add_shaders: HOST_PREFIX needs HOST_HEADER")
  endif()
  if(NOT GLISS_EXECUTABLE)
    set(GLISS_EXECUTABLE gliss::cli)
  endif()
  if(NOT arg_OUTPUT_DIRECTORY)
    set(arg_OUTPUT_DIRECTORY ${target}_shaders)
  endif()
  cmake_path(ABSOLUTE_PATH arg_OUTPUT_DIRECTORY BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  if(NOT TARGET ${target})
    add_custom_target(${target} ALL)
  endif()

  # The helpers read this function's variables.
  _gliss_write_flag_file(flag_file)
  _gliss_absolute_paths(sources "${arg_SOURCES}")
  list(REMOVE_DUPLICATES sources)
  _gliss_repeated_names(repeated_names)
  _gliss_output_endings(ending_pattern endings)
  set(entries "")
  foreach(source IN LISTS sources)
    _gliss_add_shader("${source}" entry)
    string(APPEND entries "${entry}")
  endforeach()

  _gliss_add_to_job_list("${CMAKE_BINARY_DIR}/gliss_commands.json" "${entries}" is_new)
  if(DEFINED arg_HOST_HEADER)
    _gliss_add_to_host_header("${entries}")
  endif()
  get_target_property(type ${target} TYPE)
  if((arg_EMBED OR DEFINED arg_HOST_HEADER) AND NOT type STREQUAL "UTILITY")
    target_include_directories(${target} PRIVATE "${arg_OUTPUT_DIRECTORY}")
  endif()
endfunction()

# As in CMake's own commands, a path that starts with a generator expression counts as absolute.
function(_gliss_absolute_paths result paths)
  set(absolute "")
  foreach(path IN LISTS paths)
    if(NOT path MATCHES "^\\$<")
      cmake_path(ABSOLUTE_PATH path)
    endif()
    list(APPEND absolute "${path}")
  endforeach()
  set(${result} "${absolute}" PARENT_SCOPE)
endfunction()

# The flags that the shaders of one call share go into a file for `gliss @FILE`, which the build,
# the host's header and the language server all read.
function(_gliss_write_flag_file result)
  get_property(calls TARGET ${target} PROPERTY _GLISS_CALLS)
  list(LENGTH calls call)
  set_property(TARGET ${target} APPEND PROPERTY _GLISS_CALLS ${call})
  _gliss_absolute_paths(folders "${arg_INCLUDE_DIRECTORIES}")

  # What a generator expression gives cannot be escaped, so each list gets the quote that it is
  # sure not to hold: a macro may be a "string", and a folder may be called o'clock.
  set(text "")
  _gliss_append_flags(text DEFINES "'" -D "${arg_DEFINES}")
  _gliss_append_flags(text FOLDERS "\"" -I "${folders}")
  _gliss_append_flags(text VARY "'" --vary= "${arg_VARY}")
  _gliss_append_flags(text OPTIONS "'" "" "${arg_OPTIONS}")
  set(path "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/gliss/${target}-${call}-$<CONFIG>.flags")
  file(GENERATE OUTPUT "${path}" CONTENT "${text}")
  set(${result} "${path}" PARENT_SCOPE)
endfunction()

# Appends a line for each of the values that is not empty once it has been evaluated. They pass
# through a property, since a ',' or '>' of theirs would end the expression that joins them.
function(_gliss_append_flags variable kind quote flag values)
  string(REPLACE "\;" ";" values "${values}")
  string(REPLACE "${quote}" "${quote}\\${quote}${quote}" values "${values}")
  set(property _GLISS_${kind}_${call})
  set_property(TARGET ${target} PROPERTY ${property} "${values}")
  set(evaluated "$<TARGET_GENEX_EVAL:${target},$<TARGET_PROPERTY:${target},${property}>>")
  set(joined "$<JOIN:${evaluated},${quote}\n${quote}${flag}>")
  set(lines "$<$<NOT:$<STREQUAL:${joined},>>:${quote}${flag}${joined}${quote}\n>")
  set(${variable} "${${variable}}${lines}" PARENT_SCOPE)
endfunction()

# What follows a shader's name in its outputs: as gliss takes it, such as ".{RADIUS}.spv", and as
# the build must know it, such as ".2.spv;.4.spv".
function(_gliss_output_endings pattern_result list_result)
  set(pattern ".spv")
  if(arg_EMBED)
    set(pattern ".h")
    set(arg_VARY "")
  elseif(arg_OPTIONS MATCHES "(^|;)--emit=wgsl")
    set(pattern ".wgsl")
  elseif(arg_OPTIONS MATCHES "(^|;)--emit=")
    set(pattern ".glsl")
  elseif(arg_OPTIONS MATCHES "[:,]--emit=")
    message(FATAL_ERROR "gliss_add_shaders: --emit chooses the outputs' names, so it cannot be in a "
      "generator expression")
  endif()
  set(endings "${pattern}")
  list(REVERSE arg_VARY)
  foreach(macro IN LISTS arg_VARY)
    if(NOT macro MATCHES "^([A-Za-z_0-9]+)(=([A-Za-z_0-9.,+-]+))?$")
      message(FATAL_ERROR "gliss_add_shaders: the values of '${macro}' cannot be part of a file's "
        "name. Use letters, digits and '_.+-', or EMBED.")
    endif()
    string(PREPEND pattern ".{${CMAKE_MATCH_1}}")
    set(values 0 1)
    if(CMAKE_MATCH_COUNT GREATER 1)
      string(REPLACE "," ";" values "${CMAKE_MATCH_3}")
    endif()
    list(LENGTH values value_count)
    list(LENGTH endings ending_count)
    math(EXPR count "${value_count} * ${ending_count}")
    if(count GREATER 16384)
      message(FATAL_ERROR "gliss_add_shaders: VARY gives more than the limit of 16384 variants")
    endif()
    set(longer_endings "")
    foreach(value IN LISTS values)
      list(TRANSFORM endings PREPEND ".${value}" OUTPUT_VARIABLE with_value)
      list(APPEND longer_endings ${with_value})
    endforeach()
    set(endings "${longer_endings}")
  endforeach()
  set(${pattern_result} "${pattern}" PARENT_SCOPE)
  set(${list_result} "${endings}" PARENT_SCOPE)
endfunction()

function(_gliss_repeated_names result)
  set(repeated "")
  foreach(source IN LISTS sources)
    cmake_path(GET source FILENAME name)
    string(MD5 key "${name}")
    if(seen_${key})
      list(APPEND repeated "${name}")
    endif()
    set(seen_${key} TRUE)
  endforeach()
  set(${result} "${repeated}" PARENT_SCOPE)
endfunction()

# The file's name, or its path if another source of this call or of an earlier one has that name.
function(_gliss_choose_name source result)
  set(variant "")
  if(arg_VARIANT)
    set(variant ".${arg_VARIANT}")
  endif()
  cmake_path(GET source FILENAME name)
  set(key "_GLISS_SOURCE_OF ${arg_OUTPUT_DIRECTORY}/${name}${variant}${ending_pattern}")
  get_property(earlier GLOBAL PROPERTY "${key}")
  if(name IN_LIST repeated_names OR (earlier AND NOT earlier STREQUAL source))
    file(RELATIVE_PATH name "${CMAKE_CURRENT_SOURCE_DIR}" "${source}")
    string(REGEX REPLACE "(\\.\\.|:)/" "_/" name "${name}")
  else()
    set_property(GLOBAL PROPERTY "${key}" "${source}")
  endif()
  set(${result} "${name}${variant}" PARENT_SCOPE)
endfunction()

# Adds the command for one source in all its variants, and gives its entry for a list of jobs.
function(_gliss_add_shader source entry_result)
  _gliss_choose_name("${source}" name)
  set(stem "${arg_OUTPUT_DIRECTORY}/${name}")
  cmake_path(GET stem PARENT_PATH folder)
  set(outputs "")
  foreach(ending IN LISTS endings)
    list(APPEND outputs "${stem}${ending}")
  endforeach()
  list(GET outputs 0 first_output)

  set(arguments "@${flag_file}" "${source}" -o "${stem}${ending_pattern}")
  if(arg_EMBED)
    string(MAKE_C_IDENTIFIER "${name}" array)
    list(APPEND arguments --embed=${array})
  endif()
  add_custom_command(OUTPUT ${outputs} DEPFILE "${first_output}.d"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}"
    COMMAND "${GLISS_EXECUTABLE}" -j0 ${arguments} -MD -MF "${first_output}.d"
    DEPENDS "${source}" "${flag_file}" "${GLISS_EXECUTABLE}"
    COMMENT "Compiling shader ${name}" VERBATIM)
  target_sources(${target} PRIVATE ${outputs})

  _gliss_json_strings(directory "${CMAKE_CURRENT_BINARY_DIR}")
  _gliss_json_strings(file "${source}")
  _gliss_json_strings(words gliss ${arguments})
  set(${entry_result}
    ",\n{\"directory\": ${directory}, \"file\": ${file}, \"arguments\": [${words}]}" PARENT_SCOPE)
endfunction()

function(_gliss_json_strings result)
  string(REGEX REPLACE "[\\\"]" "\\\\\\0" text "${ARGN}")
  string(REPLACE ";" "\", \"" text "${text}")
  set(${result} "\"${text}\"" PARENT_SCOPE)
endfunction()

function(_gliss_add_to_host_header entries)
  cmake_path(ABSOLUTE_PATH arg_HOST_HEADER BASE_DIRECTORY "${arg_OUTPUT_DIRECTORY}"
    OUTPUT_VARIABLE header)
  cmake_path(GET header PARENT_PATH folder)
  string(MD5 key "${header}")
  set(job_list "${CMAKE_BINARY_DIR}/CMakeFiles/gliss/${key}-$<CONFIG>.json")
  _gliss_add_to_job_list("${job_list}" "${entries}" is_new)
  if(NOT is_new)
    get_property(prefix GLOBAL PROPERTY _GLISS_PREFIX_${key})
    if(DEFINED arg_HOST_PREFIX AND NOT "${arg_HOST_PREFIX}" STREQUAL "${prefix}")
      message(FATAL_ERROR "gliss_add_shaders: the first call gave ${arg_HOST_HEADER} another HOST_PREFIX")
    endif()
    add_custom_command(OUTPUT "${header}" APPEND DEPENDS ${sources} "${flag_file}")
  else()
    set_property(GLOBAL PROPERTY _GLISS_PREFIX_${key} "${arg_HOST_PREFIX}")
    # Most edits leave the header as it is, and Ninja then spares the host's code. Make would take
    # a header that is older than the shaders as out of date for ever.
    set(update "")
    if(CMAKE_GENERATOR MATCHES "Ninja")
      set(update --update "--record=${job_list}.record")
    endif()
    add_custom_command(OUTPUT "${header}" DEPFILE "${header}.d"
      COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}"
      COMMAND "${GLISS_EXECUTABLE}" reflect -j0 --format=c "--prefix=${arg_HOST_PREFIX}"
        "--jobs=${job_list}" ${update} -MD -o "${header}"
      DEPENDS ${sources} "${flag_file}" "${job_list}" "${GLISS_EXECUTABLE}"
      COMMENT "Describing shaders in ${arg_HOST_HEADER}" VERBATIM)
  endif()
  target_sources(${target} PRIVATE "${header}")
endfunction()

# A list is a compilation database. It grows with each call, and so is written after the last.
function(_gliss_add_to_job_list path entries is_new_result)
  get_property(paths GLOBAL PROPERTY _GLISS_JOB_LISTS)
  if(NOT paths)
    cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL _gliss_write_job_lists)
  endif()
  if(path IN_LIST paths)
    set(${is_new_result} FALSE PARENT_SCOPE)
  else()
    set(${is_new_result} TRUE PARENT_SCOPE)
    set_property(GLOBAL APPEND PROPERTY _GLISS_JOB_LISTS "${path}")
  endif()
  set_property(GLOBAL APPEND_STRING PROPERTY "_GLISS_ENTRIES_OF ${path}" "${entries}")
endfunction()

function(_gliss_write_job_lists)
  get_property(paths GLOBAL PROPERTY _GLISS_JOB_LISTS)
  get_property(is_multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  foreach(path IN LISTS paths)
    get_property(entries GLOBAL PROPERTY "_GLISS_ENTRIES_OF ${path}")
    string(REGEX REPLACE "^,(.*)" "[\\1\n]\n" text "${entries}")
    # An editor can follow only one configuration, and gets the first.
    set(condition 1)
    if(is_multi_config AND NOT path MATCHES "\\$<CONFIG>")
      list(GET CMAKE_CONFIGURATION_TYPES 0 first)
      set(condition "$<CONFIG:${first}>")
    endif()
    file(GENERATE OUTPUT "${path}" CONTENT "${text}" CONDITION "${condition}")
  endforeach()
endfunction()
