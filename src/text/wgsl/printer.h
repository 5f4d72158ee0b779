// Writes a module that the steps have made fit for WGSL. The members are in the files that the
// comments name. Types, constants, helpers and global variables are declared when the text first
// mentions them, so nothing unused is written.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "ir/image_access.h"
#include "text/common/code.h"
#include "text/common/expression.h"
#include "text/common/identifiers.h"
#include "text/common/value_table.h"
#include "text/common/writer.h"
#include "text/wgsl/context.h"
#include "text/wgsl/operations.h"

namespace gliss::text::wgsl {

// What the printer needs of recover_code(). It refers to the context.
Syntax syntax_for(const Context& context);

std::string print_module(Context& context, const Code& code);

// As text::call(), but safe from WGSL's reading of `f(a < b, c > d)` as a template.
Expression invoke(std::string_view function, std::vector<Expression> arguments);

class Printer {
 public:
  Printer(Context& context, const Code& code);

  // --- print_module.cpp
  std::string print();

 private:
  void name_globals();
  std::string print_function(const Function& function);
  void open_entry_point(Writer& out);
  std::string attributes_of_varying(Value variable);
  std::string declare_result();
  std::string declare_overrides();
  std::string declare_resources();
  std::string host_value(TextHostValue::Meaning meaning, Writer& out);
  std::string declare_variables();
  std::string directives();
  // Of a variable, a parameter, a function, an override or a named result.
  const std::string& name_of(Value value);
  const std::string& name_local(Value value);
  const std::string& set_name(Value value, std::string name);

  // --- print_types.cpp
  const std::string& type_name(Value type);
  std::string spell_type(Value type);
  std::string declare_struct(Value type);
  const std::string& member_name(Value structure, uint64_t member);
  void check_array_lengths(Value type, Value user);
  Expression constant(Value value);
  Expression scalar_constant(ScalarType scalar, uint64_t bits);
  Expression composite_constant(Value value);
  Expression size_expression(Value value);

  // --- print_helpers.cpp
  const std::string& helper(std::string_view name, Value argument_type, Value result_type);
  Expression converted(Expression value, Value from, Value to);
  const std::string& uniform_helper();

  // --- print_expressions.cpp
  Expression operand(Value value);
  std::vector<Expression> operands(std::span<const Value> values);
  Expression instruction(Value value);
  Expression by_table(Value value);
  void check_stage_has(Value value);
  // What a pointer points at, and the pointer itself.
  Expression reference(Value pointer);
  Expression address(Value pointer);
  Expression part_of(Expression whole, Value type, uint64_t index);
  Expression construction(Value value);
  Expression shuffle(Value value);
  Expression bitcast(Value value);
  Expression selection(Value value);
  Expression function_call(Value value);

  // --- print_textures.cpp
  Expression texture_access(Value value);
  Expression texture_query(Value value);
  void add_coordinates(const ir::ImageAccess& access, const ir::ImageType& image,
                       std::vector<Expression>& arguments);

  // --- print_statements.cpp
  void write(SequenceId sequence, Writer& out);
  void write(const Statement& statement, Writer& out);
  void write_effect(Value value, Writer& out);
  void write_barrier(Value barrier, Writer& out);
  void write_compare_exchange(const Statement& statement, Writer& out);
  void write_if(const Statement& statement, Writer& out);
  void write_switch(const Statement& statement, Writer& out);
  void write_for(const Statement& loop, Writer& out);
  void write_loop(const Statement& loop, Writer& out);
  std::string declaration(Value variable, Value initial);
  std::string simple_statement(Value value);
  std::string assignment(Value store);

  Context& context_;
  ir::Module& module_;
  const Code& code_;
  Identifiers identifiers_;
  ValueTable<std::string> names_;
  // By the id of a struct.
  std::unordered_map<uint32_t, std::vector<std::string>> member_names_;
  // By the template's name, and the ids of two types.
  std::map<std::tuple<std::string_view, uint32_t, uint32_t>, std::string> helper_names_;
  IdMap<ir::Instruction, uint8_t> is_mentioned_;
  std::vector<Value> inputs_;
  std::vector<Value> outputs_;
  // The local variable that the entry point returns, if it has outputs.
  std::string result_name_;
  Value function_;

  Writer structs_;
  Writer constants_;
  Writer helpers_;
  // The names that `enable`, `requires` and `diagnostic(off, ...)` take.
  std::set<std::string_view> enables_;
  std::set<std::string_view> requirements_;
  std::set<std::string_view> silenced_rules_;
};

}  // namespace gliss::text::wgsl
