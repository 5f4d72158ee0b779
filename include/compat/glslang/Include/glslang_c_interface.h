/* glslang's C interface, implemented by gliss. docs/from-glslang.md lists the differences.
 *
 * A function that returns int gives 1 on success and 0 on failure, with the reason in the info log.
 * A setting that gliss lacks makes the next such call fail with a message that names it. */
#pragma once

#include <stdbool.h>
#include <stdlib.h>

#include "gliss_export.h"
#include "glslang_c_shader_types.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct glslang_shader_s glslang_shader_t;
typedef struct glslang_program_s glslang_program_t;
typedef struct glslang_mapper_s glslang_mapper_t;
typedef struct glslang_resolver_s glslang_resolver_t;

typedef struct glslang_version_s {
  int major;
  int minor;
  int patch;
  const char* flavor;
} glslang_version_t;

/* What ESSL 1.00's Appendix A lets a driver refuse. gliss compiles all of it, whatever these say.
 */
typedef struct glslang_limits_s {
  bool non_inductive_for_loops;
  bool while_loops;
  bool do_while_loops;
  bool general_uniform_indexing;
  bool general_attribute_matrix_vector_indexing;
  bool general_varying_indexing;
  bool general_sampler_indexing;
  bool general_variable_indexing;
  bool general_constant_matrix_vector_indexing;
} glslang_limits_t;

/* In the order of `glslang -c`. */
typedef struct glslang_resource_s {
  int max_lights;
  int max_clip_planes;
  int max_texture_units;
  int max_texture_coords;
  int max_vertex_attribs;
  int max_vertex_uniform_components;
  int max_varying_floats;
  int max_vertex_texture_image_units;
  int max_combined_texture_image_units;
  int max_texture_image_units;
  int max_fragment_uniform_components;
  int max_draw_buffers;
  int max_vertex_uniform_vectors;
  int max_varying_vectors;
  int max_fragment_uniform_vectors;
  int max_vertex_output_vectors;
  int max_fragment_input_vectors;
  int min_program_texel_offset;
  int max_program_texel_offset;
  int max_clip_distances;
  int max_compute_work_group_count_x;
  int max_compute_work_group_count_y;
  int max_compute_work_group_count_z;
  int max_compute_work_group_size_x;
  int max_compute_work_group_size_y;
  int max_compute_work_group_size_z;
  int max_compute_uniform_components;
  int max_compute_texture_image_units;
  int max_compute_image_uniforms;
  int max_compute_atomic_counters;
  int max_compute_atomic_counter_buffers;
  int max_varying_components;
  int max_vertex_output_components;
  int max_geometry_input_components;
  int max_geometry_output_components;
  int max_fragment_input_components;
  int max_image_units;
  int max_combined_image_units_and_fragment_outputs;
  int max_combined_shader_output_resources;
  int max_image_samples;
  int max_vertex_image_uniforms;
  int max_tess_control_image_uniforms;
  int max_tess_evaluation_image_uniforms;
  int max_geometry_image_uniforms;
  int max_fragment_image_uniforms;
  int max_combined_image_uniforms;
  int max_geometry_texture_image_units;
  int max_geometry_output_vertices;
  int max_geometry_total_output_components;
  int max_geometry_uniform_components;
  int max_geometry_varying_components;
  int max_tess_control_input_components;
  int max_tess_control_output_components;
  int max_tess_control_texture_image_units;
  int max_tess_control_uniform_components;
  int max_tess_control_total_output_components;
  int max_tess_evaluation_input_components;
  int max_tess_evaluation_output_components;
  int max_tess_evaluation_texture_image_units;
  int max_tess_evaluation_uniform_components;
  int max_tess_patch_components;
  int max_patch_vertices;
  int max_tess_gen_level;
  int max_viewports;
  int max_vertex_atomic_counters;
  int max_tess_control_atomic_counters;
  int max_tess_evaluation_atomic_counters;
  int max_geometry_atomic_counters;
  int max_fragment_atomic_counters;
  int max_combined_atomic_counters;
  int max_atomic_counter_bindings;
  int max_vertex_atomic_counter_buffers;
  int max_tess_control_atomic_counter_buffers;
  int max_tess_evaluation_atomic_counter_buffers;
  int max_geometry_atomic_counter_buffers;
  int max_fragment_atomic_counter_buffers;
  int max_combined_atomic_counter_buffers;
  int max_atomic_counter_buffer_size;
  int max_transform_feedback_buffers;
  int max_transform_feedback_interleaved_components;
  int max_cull_distances;
  int max_combined_clip_and_cull_distances;
  int max_samples;
  int max_mesh_output_vertices_nv;
  int max_mesh_output_primitives_nv;
  int max_mesh_work_group_size_x_nv;
  int max_mesh_work_group_size_y_nv;
  int max_mesh_work_group_size_z_nv;
  int max_task_work_group_size_x_nv;
  int max_task_work_group_size_y_nv;
  int max_task_work_group_size_z_nv;
  int max_mesh_view_count_nv;
  int max_mesh_output_vertices_ext;
  int max_mesh_output_primitives_ext;
  int max_mesh_work_group_size_x_ext;
  int max_mesh_work_group_size_y_ext;
  int max_mesh_work_group_size_z_ext;
  int max_task_work_group_size_x_ext;
  int max_task_work_group_size_y_ext;
  int max_task_work_group_size_z_ext;
  int max_mesh_view_count_ext;
  union {
    int max_dual_source_draw_buffers_ext;
    int maxDualSourceDrawBuffersEXT;
  };
  glslang_limits_t limits;
} glslang_resource_t;

typedef struct glsl_include_result_s {
  const char* header_name;
  const char* header_data;
  size_t header_length;
} glsl_include_result_t;

/* Null means failure, and so does an empty name, with the reason as the data. "name" goes to the
 * local callback first, and then to the system one. With neither, it is sought on disk. Callbacks
 * run only inside glslang_shader_preprocess and glslang_shader_parse. */
typedef glsl_include_result_t* (*glsl_include_local_func)(void* context, const char* name,
                                                          const char* requester, size_t depth);
typedef glsl_include_local_func glsl_include_system_func;
typedef int (*glsl_free_include_result_func)(void* context, glsl_include_result_t* result);

typedef struct glsl_include_callbacks_s {
  glsl_include_system_func include_system;
  glsl_include_local_func include_local;
  glsl_free_include_result_func free_include_result;
} glsl_include_callbacks_t;

typedef struct glslang_input_s {
  glslang_source_t language;
  glslang_stage_t stage;
  glslang_client_t client;
  glslang_target_client_version_t client_version;
  glslang_target_language_t target_language;
  glslang_target_language_version_t target_language_version;
  const char* code;
  int default_version;
  glslang_profile_t default_profile;
  int force_default_version_and_profile;
  int forward_compatible;
  glslang_messages_t messages;
  const glslang_resource_t* resource;
  glsl_include_callbacks_t callbacks;
  void* callbacks_ctx;
} glslang_input_t;

typedef struct glslang_spv_options_s {
  bool generate_debug_info;
  bool strip_debug_info;
  bool disable_optimizer;
  bool optimize_size;
  bool optimize_performance;
  bool disassemble;
  bool validate;
  bool emit_nonsemantic_shader_debug_info;
  bool emit_nonsemantic_shader_debug_source;
  bool compile_only;
  bool optimize_allow_expanded_id_bound;
  const char* compiler_signature;
  const char* command_line_arguments;
  const char* current_working_directory;
} glslang_spv_options_t;

GLSLANG_EXPORT void glslang_get_version(glslang_version_t* version);
/* gliss has nothing to set up, so these two may be left out. */
GLSLANG_EXPORT int glslang_initialize_process(void);
GLSLANG_EXPORT void glslang_finalize_process(void);

GLSLANG_EXPORT glslang_shader_t* glslang_shader_create(const glslang_input_t* input);
GLSLANG_EXPORT void glslang_shader_delete(glslang_shader_t* shader);
GLSLANG_EXPORT void glslang_shader_set_preamble(glslang_shader_t* shader, const char* text);
GLSLANG_EXPORT void glslang_shader_set_entry_point(glslang_shader_t* shader, const char* name);
GLSLANG_EXPORT void glslang_shader_set_source_entry_point(glslang_shader_t* shader,
                                                          const char* name);
GLSLANG_EXPORT void glslang_shader_set_invert_y(glslang_shader_t* shader, bool enable);
GLSLANG_EXPORT void glslang_shader_set_options(glslang_shader_t* shader, int options);
GLSLANG_EXPORT void glslang_shader_set_glsl_version(glslang_shader_t* shader, int version);
GLSLANG_EXPORT void glslang_shader_shift_binding(glslang_shader_t* shader,
                                                 glslang_resource_type_t kind, unsigned int base);
GLSLANG_EXPORT void glslang_shader_shift_binding_for_set(glslang_shader_t* shader,
                                                         glslang_resource_type_t kind,
                                                         unsigned int base, unsigned int set);
GLSLANG_EXPORT void glslang_shader_set_default_uniform_block_name(glslang_shader_t* shader,
                                                                  const char* name);
GLSLANG_EXPORT void glslang_shader_set_default_uniform_block_set_and_binding(
    glslang_shader_t* shader, unsigned int set, unsigned int binding);
GLSLANG_EXPORT void glslang_shader_set_resource_set_binding(glslang_shader_t* shader,
                                                            const char* const* values,
                                                            unsigned int count);
GLSLANG_EXPORT void glslang_shader_set_preprocessed_code(glslang_shader_t* shader,
                                                         const char* code);
GLSLANG_EXPORT int glslang_shader_preprocess(glslang_shader_t* shader,
                                             const glslang_input_t* input);
GLSLANG_EXPORT int glslang_shader_parse(glslang_shader_t* shader, const glslang_input_t* input);
GLSLANG_EXPORT const char* glslang_shader_get_preprocessed_code(glslang_shader_t* shader);
GLSLANG_EXPORT const char* glslang_shader_get_info_log(glslang_shader_t* shader);
GLSLANG_EXPORT const char* glslang_shader_get_info_debug_log(glslang_shader_t* shader);

/* A program keeps what it needs of its shaders, so they may be deleted first. */
GLSLANG_EXPORT glslang_program_t* glslang_program_create(void);
GLSLANG_EXPORT void glslang_program_delete(glslang_program_t* program);
GLSLANG_EXPORT void glslang_program_add_shader(glslang_program_t* program,
                                               glslang_shader_t* shader);
GLSLANG_EXPORT int glslang_program_link(glslang_program_t* program, int messages);
GLSLANG_EXPORT int glslang_program_map_io(glslang_program_t* program);
/* Debug information takes this name, and the text that was compiled. */
GLSLANG_EXPORT void glslang_program_set_source_file(glslang_program_t* program,
                                                    glslang_stage_t stage, const char* name);
GLSLANG_EXPORT void glslang_program_add_source_text(glslang_program_t* program,
                                                    glslang_stage_t stage, const char* text,
                                                    size_t size);
GLSLANG_EXPORT const char* glslang_program_get_info_log(glslang_program_t* program);
GLSLANG_EXPORT const char* glslang_program_get_info_debug_log(glslang_program_t* program);

/* The size is in words, and is 0 after a failure. The messages are null if there are none. */
GLSLANG_EXPORT void glslang_program_SPIRV_generate(glslang_program_t* program,
                                                   glslang_stage_t stage);
GLSLANG_EXPORT void glslang_program_SPIRV_generate_with_options(glslang_program_t* program,
                                                                glslang_stage_t stage,
                                                                glslang_spv_options_t* options);
GLSLANG_EXPORT size_t glslang_program_SPIRV_get_size(glslang_program_t* program);
GLSLANG_EXPORT void glslang_program_SPIRV_get(glslang_program_t* program, unsigned int* words);
GLSLANG_EXPORT unsigned int* glslang_program_SPIRV_get_ptr(glslang_program_t* program);
GLSLANG_EXPORT const char* glslang_program_SPIRV_get_messages(glslang_program_t* program);

/* Mapping with these is the same as glslang_program_map_io. */
GLSLANG_EXPORT glslang_mapper_t* glslang_glsl_mapper_create(void);
GLSLANG_EXPORT void glslang_glsl_mapper_delete(glslang_mapper_t* mapper);
GLSLANG_EXPORT glslang_resolver_t* glslang_glsl_resolver_create(glslang_program_t* program,
                                                                glslang_stage_t stage);
GLSLANG_EXPORT void glslang_glsl_resolver_delete(glslang_resolver_t* resolver);
GLSLANG_EXPORT int glslang_program_map_io_with_resolver_and_mapper(glslang_program_t* program,
                                                                   glslang_resolver_t* resolver,
                                                                   glslang_mapper_t* mapper);

#ifdef __cplusplus
}
#endif
