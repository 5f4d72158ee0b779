/* The C API of gliss. Its binary interface is stable: later releases only add functions, add
 * enumerators, and add members to the ends of the structs that the library hands out.
 *
 * There is no set-up call. Threads may share options and results, as long as none changes or
 * destroys them. Strings are UTF-8 and end in a null byte. A call copies what it needs of its
 * arguments. docs/api.md has examples. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "gliss/export.h"

#ifdef __cplusplus
extern "C" {
#endif

/* "MAJOR.MINOR.PATCH". */
GLISS_API const char* gliss_version(void);

typedef enum gliss_stage {
  /* By `#pragma shader_stage`, or else by the extension of the source's name. */
  GLISS_STAGE_AUTO,
  GLISS_STAGE_VERTEX,
  GLISS_STAGE_TESS_CONTROL,
  GLISS_STAGE_TESS_EVALUATION,
  GLISS_STAGE_GEOMETRY,
  GLISS_STAGE_FRAGMENT,
  GLISS_STAGE_COMPUTE,
  GLISS_STAGE_TASK,
  GLISS_STAGE_MESH,
  GLISS_STAGE_RAY_GENERATION,
  GLISS_STAGE_INTERSECTION,
  GLISS_STAGE_ANY_HIT,
  GLISS_STAGE_CLOSEST_HIT,
  GLISS_STAGE_MISS,
  GLISS_STAGE_CALLABLE
} gliss_stage;

/* Options. gliss/options.h describes each, and the defaults are those of the command. */

typedef struct gliss_options gliss_options;

typedef enum gliss_target_env {
  GLISS_TARGET_ENV_OPENGL_4_5 = 45,
  GLISS_TARGET_ENV_VULKAN_1_0 = 100,
  GLISS_TARGET_ENV_VULKAN_1_1,
  GLISS_TARGET_ENV_VULKAN_1_2,
  GLISS_TARGET_ENV_VULKAN_1_3,
  GLISS_TARGET_ENV_VULKAN_1_4
} gliss_target_env;

typedef enum gliss_dialect {
  GLISS_DIALECT_NATIVE,
  GLISS_DIALECT_RELAXED,
  GLISS_DIALECT_OPENGL,
  GLISS_DIALECT_WEBGL1,
  GLISS_DIALECT_WEBGL2
} gliss_dialect;

typedef enum gliss_optimization {
  GLISS_OPTIMIZATION_NONE,
  GLISS_OPTIMIZATION_PERFORMANCE,
  GLISS_OPTIMIZATION_SIZE
} gliss_optimization;

typedef enum gliss_debug_info {
  GLISS_DEBUG_INFO_NONE,
  GLISS_DEBUG_INFO_LINES,
  GLISS_DEBUG_INFO_NON_SEMANTIC,
  GLISS_DEBUG_INFO_NON_SEMANTIC_WITH_SOURCE
} gliss_debug_info;

typedef enum gliss_option {
  /* Each of these takes a value of the enum with its name. */
  GLISS_OPTION_TARGET_ENV,
  GLISS_OPTION_DIALECT,
  GLISS_OPTION_OPTIMIZATION,
  GLISS_OPTION_DEBUG_INFO,
  /* A module's version word, such as 0x10400; or 0 for that of the target. */
  GLISS_OPTION_SPIRV_VERSION,
  GLISS_OPTION_DEFAULT_SET,
  GLISS_OPTION_DEFAULT_UNIFORM_BLOCK_SET,
  GLISS_OPTION_DEFAULT_UNIFORM_BLOCK_BINDING,
  GLISS_OPTION_MAX_ID_BOUND,
  GLISS_OPTION_GL_DRAW_BUFFERS,

  /* Each of these takes 0 or 1. */
  GLISS_OPTION_SYNTAX_ONLY = 100,
  GLISS_OPTION_SUPPRESS_WARNINGS,
  GLISS_OPTION_WARNINGS_AS_ERRORS,
  GLISS_OPTION_ALL_WARNINGS,
  GLISS_OPTION_STRIP_NAMES,
  GLISS_OPTION_KEEP_UNCALLED,
  GLISS_OPTION_AUTO_BIND,
  GLISS_OPTION_AUTO_MAP_LOCATIONS,
  GLISS_OPTION_AUTO_COMBINED_IMAGE_SAMPLER,
  GLISS_OPTION_PRESERVE_BINDINGS,
  GLISS_OPTION_INVERT_Y,
  GLISS_OPTION_NAN_CLAMP,
  GLISS_OPTION_HLSL_OFFSETS,
  GLISS_OPTION_DISCARD_IS_TERMINATE,
  GLISS_OPTION_CLAMP_INDICES,
  GLISS_OPTION_ZERO_INITIALIZE,
  /* Once any of these three is set, even to 0, only the changes that they name are made. */
  GLISS_OPTION_GL_DEPTH_RANGE,
  GLISS_OPTION_GL_FLIP_Y,
  GLISS_OPTION_GL_FLIP_POINT_COORD,
  GLISS_OPTION_PEDANTIC,
  /* For linking: keeps each stage's inputs and outputs as it declares them. */
  GLISS_OPTION_SEPARABLE,
  /* Each of these two replaces all earlier choices of coordinates, and 0 brings back the defaults.
   * The first is for presenting to a window, and the second for a host that sees to them. */
  GLISS_OPTION_GL_WINDOW,
  GLISS_OPTION_GL_KEEP_COORDINATES,
  /* For text: does not turn Y over for WebGPU, or widen depth for OpenGL. */
  GLISS_OPTION_KEEP_COORDINATES
} gliss_option;

typedef enum gliss_text_option {
  /* Such as "450" or "310es". The first overrides `#version`, and the second supplies it. */
  GLISS_TEXT_OPTION_FORCED_VERSION,
  GLISS_TEXT_OPTION_DEFAULT_VERSION,
  GLISS_TEXT_OPTION_PREAMBLE,
  /* Compiling gives the entry point this name. gliss_optimize keeps only those that have it. */
  GLISS_TEXT_OPTION_ENTRY_POINT,
  GLISS_TEXT_OPTION_SOURCE_ENTRY_POINT
} gliss_text_option;

typedef enum gliss_resource_kind {
  GLISS_RESOURCE_UNIFORM_BUFFER,
  GLISS_RESOURCE_STORAGE_BUFFER,
  GLISS_RESOURCE_IMAGE,
  GLISS_RESOURCE_TEXTURE,
  GLISS_RESOURCE_SAMPLER,
  GLISS_RESOURCE_COMBINED_SAMPLER,
  GLISS_RESOURCE_ACCELERATION_STRUCTURE
} gliss_resource_kind;

/* These two give null if memory runs out. */
GLISS_API gliss_options* gliss_options_create(void);
GLISS_API gliss_options* gliss_options_clone(const gliss_options* options);
GLISS_API void gliss_options_destroy(gliss_options* options);

/* A setter gives false, and changes nothing, for an option or value that it does not know. */
GLISS_API bool gliss_options_set(gliss_options* options, gliss_option option, uint32_t value);
GLISS_API bool gliss_options_set_text(gliss_options* options, gliss_text_option option,
                                      const char* text);
/* `name` is one that `gliss --show-limits` prints. */
GLISS_API bool gliss_options_set_limit(gliss_options* options, const char* name, int value);
/* A null value undefines the macro. */
GLISS_API bool gliss_options_define(gliss_options* options, const char* name, const char* value);
/* With GLISS_STAGE_AUTO, for every stage. */
GLISS_API bool gliss_options_add_binding_base(gliss_options* options, gliss_resource_kind kind,
                                              gliss_stage stage, uint32_t base);
/* Fixes a specialization constant to a value such as "true", "-3" or "0.5". Only gliss_optimize
 * and the calls that write text take such options. */
GLISS_API bool gliss_options_specialize(gliss_options* options, uint32_t constant_id,
                                        const char* value);

/* In an OpenGL dialect, the extensions that the device has, such as "GL_EXT_frag_depth". A shader
 * then sees no others. */
GLISS_API bool gliss_options_set_gl_extensions(gliss_options* options, size_t count,
                                               const char* const* names);

/* For linking in an OpenGL dialect, as glBindAttribLocation, glBindFragDataLocationIndexed and
 * glTransformFeedbackVaryings. Compiling one shader with such options is an error. */
GLISS_API bool gliss_options_bind_attrib_location(gliss_options* options, uint32_t location,
                                                  const char* name);
GLISS_API bool gliss_options_bind_frag_data_location(gliss_options* options, uint32_t location,
                                                     uint32_t index, const char* name);
GLISS_API bool gliss_options_set_feedback_varyings(gliss_options* options, size_t count,
                                                   const char* const* names, bool is_separate);

/* Something that the host binds. gliss/text.h describes it, as ResourceOrigin. */
typedef enum gliss_resource_part {
  GLISS_PART_DESCRIPTOR,
  GLISS_PART_SAMPLER,
  GLISS_PART_PUSH_CONSTANTS
} gliss_resource_part;

typedef struct gliss_resource_origin {
  gliss_resource_part part;
  uint32_t set;
  uint32_t binding;
  uint32_t element;
  /* For OpenGL, the separate sampler that the texture is combined with. */
  bool has_sampler;
  uint32_t sampler_set;
  uint32_t sampler_binding;
} gliss_resource_origin;

/* Chooses where text has a resource. OpenGL has no groups. Only the calls that write text take such
 * options. */
GLISS_API bool gliss_options_place_resource(gliss_options* options,
                                            const gliss_resource_origin* origin, uint32_t group,
                                            uint32_t binding);

/* Includes. The library never opens a file, so without a callback `#include` is an error. */

typedef struct gliss_include_request {
  const char* name;
  /* The resolved name of the file that holds the directive. */
  const char* requester;
  /* 1 for a directive in the main file. */
  int depth;
  /* Whether it says <name> rather than "name". */
  bool angled;
} gliss_include_request;

typedef struct gliss_include_reply gliss_include_reply;

/* Runs on the compiling thread, and answers through one of the two functions below. */
typedef void (*gliss_include_callback)(void* context, const gliss_include_request* request,
                                       gliss_include_reply* reply);

GLISS_API void gliss_include_provide(gliss_include_reply* reply, const char* resolved_name,
                                     const char* text, size_t size);
GLISS_API void gliss_include_fail(gliss_include_reply* reply, const char* reason);

GLISS_API void gliss_options_set_include_callback(gliss_options* options,
                                                  gliss_include_callback callback, void* context);

/* Calls. Options may be null. Each gives a result that must be destroyed, or null if memory runs
 * out; all functions take that as a result that failed. */

typedef struct gliss_result gliss_result;

typedef struct gliss_source {
  const char* name;
  const char* text;
  size_t size;
  gliss_stage stage;
} gliss_source;

GLISS_API gliss_result* gliss_compile(const gliss_source* source, const gliss_options* options);
/* Compiles the stages of a program together. gliss_result_stage gives them in the order that they
 * run. In an OpenGL dialect the result has the program's reflection, which is its text as JSON. */
GLISS_API gliss_result* gliss_link(const gliss_source* sources, size_t count,
                                   const gliss_options* options);
/* The result has text. */
GLISS_API gliss_result* gliss_preprocess(const gliss_source* source, const gliss_options* options);
/* Optimizes for performance, unless the options were given a level. Of the other options, these
 * concern a module: the specializations, ENTRY_POINT, PRESERVE_BINDINGS, CLAMP_INDICES,
 * ZERO_INITIALIZE, and STRIP_NAMES, which here strips all debug information. */
GLISS_API gliss_result* gliss_optimize(const uint32_t* words, size_t count,
                                       const gliss_options* options);
/* The result has text. */
GLISS_API gliss_result* gliss_disassemble(const uint32_t* words, size_t count);
/* The results of these two have reflection, all of which is in their text as JSON. */
GLISS_API gliss_result* gliss_reflect(const uint32_t* words, size_t count);
GLISS_API gliss_result* gliss_compile_and_reflect(const gliss_source* source,
                                                  const gliss_options* options);

/* Compiling in steps, so that each file is read once and has options of its own. A result needs
 * nothing that was passed in, so that may be destroyed at once. */

/* Checks one file, which needs no `main`. */
GLISS_API gliss_result* gliss_check(const gliss_source* source, const gliss_options* options);
/* Links results of gliss_check. Of the options, those for linking and KEEP_UNCALLED count. */
GLISS_API gliss_result* gliss_link_units(const gliss_result* const* units, size_t count,
                                         const gliss_options* options);
/* Each takes a result of gliss_link_units, and gives a module; the second also gives reflection. Of
 * the options, OPTIMIZATION, DEBUG_INFO and STRIP_NAMES count. With null, those that the stage was
 * checked with do. */
GLISS_API gliss_result* gliss_to_spirv(const gliss_result* program, gliss_stage stage,
                                       const gliss_options* options);
GLISS_API gliss_result* gliss_reflect_stage(const gliss_result* program, gliss_stage stage,
                                            const gliss_options* options);

/* The same for an OpenGL program as a whole. The result has no module. */
GLISS_API gliss_result* gliss_reflect_program(const gliss_result* program,
                                              const gliss_options* options);

/* Text in place of SPIR-V. `language` is "wgsl", "glsl330", "glsl400" to "glsl460", or "essl300" to
 * "essl320". The result's text is the shader. It has reflection, and gliss_result_translation says
 * where each thing went. */
GLISS_API gliss_result* gliss_translate(const gliss_source* source, const char* language,
                                        const gliss_options* options);
/* `stage`, which may be GLISS_STAGE_AUTO, and ENTRY_POINT choose among several entry points. A
 * TARGET_ENV of OpenGL says that the module was made for that. */
GLISS_API gliss_result* gliss_translate_module(const uint32_t* words, size_t count,
                                               gliss_stage stage, const char* language,
                                               const gliss_options* options);
/* As gliss_link, but each stage is a result like that of gliss_translate. */
GLISS_API gliss_result* gliss_link_to_text(const gliss_source* sources, size_t count,
                                           const char* language, const gliss_options* options);
/* Takes a result of gliss_link_units. Of the options, the places, the specializations,
 * KEEP_COORDINATES and STRIP_NAMES count. */
GLISS_API gliss_result* gliss_to_text(const gliss_result* program, gliss_stage stage,
                                      const char* language, const gliss_options* options);

GLISS_API void gliss_result_destroy(gliss_result* result);

/* Results. What they give lasts until the result is destroyed. A function with an index gives null
 * past the last item. */

typedef enum gliss_severity {
  GLISS_SEVERITY_NOTE,
  GLISS_SEVERITY_WARNING,
  GLISS_SEVERITY_ERROR
} gliss_severity;

typedef struct gliss_diagnostic {
  gliss_severity severity;
  const char* message;
  const char* file;
  /* From 1, and columns count bytes. The end is exclusive. A column of 0 means the whole file. */
  int line;
  int column;
  int end_line;
  int end_column;
  /* The stable name of the rule, such as "undeclared-identifier". Empty for a note. */
  const char* name;
} gliss_diagnostic;

typedef struct gliss_module {
  const uint32_t* words;
  size_t word_count;
  /* GLISS_STAGE_AUTO if it did not come from source text. */
  gliss_stage stage;
} gliss_module;

typedef struct gliss_descriptor {
  const char* name;
  /* A VkDescriptorType. */
  uint32_t type;
  uint32_t set;
  uint32_t binding;
  /* 0 for a run-time sized array. */
  uint32_t count;
  bool is_used;
} gliss_descriptor;

/* The bytes that the members of a push constant block cover. */
typedef struct gliss_push_constants {
  const char* name;
  uint32_t offset;
  uint32_t size;
} gliss_push_constants;

/* An input or output that has a location. */
typedef struct gliss_variable {
  const char* name;
  /* As GLSL spells it, without arrays. */
  const char* type;
  uint32_t location;
  uint32_t component;
  /* The product of its array lengths, and so 1 if it is no array. */
  uint32_t count;
} gliss_variable;

/* The lists of an OpenGL program's reflection. */
typedef enum gliss_gl_interface {
  GLISS_GL_ATTRIBUTE,
  GLISS_GL_FRAGMENT_OUTPUT,
  GLISS_GL_UNIFORM,
  GLISS_GL_DEFAULT_BLOCK,
  GLISS_GL_UNIFORM_BLOCK,
  GLISS_GL_STORAGE_BLOCK,
  GLISS_GL_BUFFER_VARIABLE,
  GLISS_GL_ATOMIC_COUNTER_BUFFER,
  GLISS_GL_FEEDBACK_VARYING
} gliss_gl_interface;

/* A function that a subroutine uniform can choose, and the value that chooses it. */
typedef struct gliss_subroutine {
  const char* name;
  uint32_t index;
} gliss_subroutine;

/* gliss/program_reflection.h describes the members. A number that does not apply is -1. */
typedef struct gliss_gl_resource {
  const char* name;
  /* As GLSL spells it, without arrays. Empty for a block. */
  const char* type;
  /* The product of its array lengths: 1 if it is no array, and 0 for a run-time size. */
  uint32_t count;
  /* Has bit 1 << GLISS_STAGE_X for each stage that uses it, and so is 0 if it is not active. */
  uint32_t active_in;
  int64_t location;
  int64_t gl_location;
  int64_t index;
  int64_t set;
  int64_t binding;
  int64_t first_element;
  int64_t gl_binding;
  int64_t block;
  int64_t size;
  int64_t offset;
  int64_t array_stride;
  int64_t matrix_stride;
  int64_t buffer;
  int64_t buffer_stride;
  bool is_row_major;
  /* The scalars of the initializer, matrices by column. Without one, the count is 0. */
  const double* initial_value;
  size_t initial_value_count;
  /* The count is 0 unless it is a subroutine uniform. */
  const gliss_subroutine* subroutines;
  size_t subroutine_count;
} gliss_gl_resource;

typedef struct gliss_translation {
  gliss_stage stage;
  const char* entry_point;
  /* The stage's reflection, with the whole mapping under the key "translation". */
  const char* json;
} gliss_translation;

/* Where text has a resource. gliss/text.h describes the members, as TextResource. */
typedef struct gliss_text_resource {
  const char* name;
  gliss_resource_kind kind;
  const char* type;
  gliss_resource_origin origin;
  uint32_t group;
  uint32_t binding;
  uint32_t count;
  bool is_readonly;
  bool is_writeonly;
  bool is_bound_by_text;
} gliss_text_resource;

GLISS_API bool gliss_result_succeeded(const gliss_result* result);
/* The diagnostics as the command prints them. Never null. */
GLISS_API const char* gliss_result_log(const gliss_result* result);
/* Notes follow the error or warning that they explain. */
GLISS_API const gliss_diagnostic* gliss_result_diagnostic(const gliss_result* result, size_t index);
GLISS_API const char* gliss_result_included_file(const gliss_result* result, size_t index);

/* Null if the call failed or makes no module. */
GLISS_API const gliss_module* gliss_result_module(const gliss_result* result);
/* Never null. */
GLISS_API const char* gliss_result_text(const gliss_result* result);

/* One stage of a linked program, with its module and reflection. The program's result owns it. */
GLISS_API const gliss_result* gliss_result_stage(const gliss_result* result, size_t index);

GLISS_API const gliss_descriptor* gliss_result_descriptor(const gliss_result* result, size_t index);
GLISS_API const gliss_push_constants* gliss_result_push_constants(const gliss_result* result,
                                                                  size_t index);
GLISS_API const gliss_variable* gliss_result_input(const gliss_result* result, size_t index);
GLISS_API const gliss_variable* gliss_result_output(const gliss_result* result, size_t index);
/* For a program's reflection, which also has the descriptors of all its stages. */
GLISS_API const gliss_gl_resource* gliss_result_gl_resource(const gliss_result* result,
                                                            gliss_gl_interface list, size_t index);

/* Null unless the result is a shader as text. */
GLISS_API const gliss_translation* gliss_result_translation(const gliss_result* result);
GLISS_API const gliss_text_resource* gliss_result_text_resource(const gliss_result* result,
                                                                size_t index);

#ifdef __cplusplus
}
#endif
