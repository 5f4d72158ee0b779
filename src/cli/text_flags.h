// The flags that ask for WGSL, GLSL or ESSL in place of SPIR-V, and the call that follows them.
#pragma once

#include <string>
#include <string_view>

#include "cli/compile_flags.h"
#include "gliss/text.h"

namespace gliss::cli {

TextLanguage read_text_language(std::string_view name);
// "0.1=2.3", "0.1[2]=4", "0.1:sampler=0.9", "0.1+0.2=5" or "push=1.0".
ResourcePlacement read_placement(std::string_view text);
// "ID=VALUE".
Specialization read_specialization(const Arguments& arguments, std::string_view assignment);

// Fails unless the flags for text make sense with the others.
void check_text_flags(const CompileCommand& command);

// For source text, where --entry-point gives a name. With a module it chooses an entry point.
void check_text_entry_point(const CompileCommand& command);

// Fails for a command with --emit. Text splits, joins and moves descriptors, so the macros of a C
// header would send the host to the wrong places.
void check_fits_c_header(const CompileCommand& command);

// ".wgsl" or ".glsl".
std::string_view text_extension(TextLanguage language);

// Whether a flag asks for something that a module has already settled.
bool changes_meaning_of_source(const CompileOptions& options);

// By its name or by its first word.
bool is_spirv_module(const Input& input, std::string_view bytes);

// Takes source text, a module or SPIR-V assembly. The command must have `emits_text` set.
TextResult translate_input(const CompileCommand& command, const Input& input,
                           std::string_view bytes, Includer& includer);

}  // namespace gliss::cli
