// Functions and their statements, and the variables that only they see.
#include <algorithm>
#include <string>

#include "ir/types.h"
#include "text/common/memory_use.h"
#include "text/glsl/constants.h"
#include "text/glsl/expressions.h"
#include "text/glsl/interface.h"
#include "text/glsl/types.h"

namespace gliss::text::gl {
namespace {

using spirv::StorageClass;

bool declares(const Statement& statement) {
  return statement.kind == StatementKind::Declare || statement.kind == StatementKind::Define;
}

class FunctionWriter {
 public:
  FunctionWriter(Context& context, const Function& function)
      : context_(context),
        module_(context.module),
        code_(context.code),
        out_(context.functions),
        function_(function),
        is_main_(function.value == module_.entry_points.front().function) {}

  void write() {
    context_.look_at(function_.value);
    const Value result = module_.type_of(function_.value);
    const std::string& result_name = type_name(context_, result);
    const std::string name =
        is_main_ ? "main"
                 : context_.name_global(function_.value, module_.name(function_.value), "function");
    std::span<const Statement> body = code_[function_.body];
    const std::string parameters = parameter_list(body);
    out_.separate();
    out_.open(result_name, ' ', name, '(', parameters, ')');
    for (const Statement& statement : body) {
      write_statement(statement);
    }
    // Compilers ask for one, even in a function that never comes back.
    if (!has_returned_ && module_.op(result) != Op::TypeVoid) {
      out_.line("return ", zero(context_, result).text, ';');
    }
    out_.close();
    context_.identifiers.end_function();
  }

 private:
  // A parameter that the function changes was copied to a variable. In GLSL it is one already, so
  // this takes that declaration off the body.
  std::string parameter_list(std::span<const Statement>& body) {
    std::string list;
    for (const Value parameter : module_.parameters(function_.value)) {
      const Value type = module_.type_of(parameter);
      const VariableUse use = context_.uses.get(parameter);
      const std::string& name = context_.name_local(parameter, "parameter");
      list += list.empty() ? "" : ", ";
      // GLSL 4.60 section 4.1.7: a sampler or an image cannot be an `out` parameter.
      if (use.is_written && is_local(module_, parameter)) {
        list += use.is_read ? "inout " : "out ";
      }
      list += declarator(
          context_, ir::is_pointer(module_, type) ? ir::pointee_type(module_, type) : type, name);
      if (!body.empty() && body[0].kind == StatementKind::Declare && body[0].initial == parameter &&
          context_.use_counts.get(parameter) == 1) {
        context_.spellings[body[0].value].name.text = name;
        body = body.subspan(1);
      }
    }
    return list;
  }

  std::string text_of(Value value) { return operand(context_, value).text; }

  std::string local_declarator(Value value) {
    const bool is_variable = module_.op(value) == Op::Variable;
    context_.look_at(value);
    const Value type = is_variable ? ir::stored_type(module_, value) : module_.type_of(value);
    std::string text =
        declarator(context_, type, context_.name_local(value, is_variable ? "v" : "t"));
    if (!is_variable && is_precise(module_, value)) {
      context_.require(Feature::Precise);
      text.insert(0, "precise ");
    }
    return text;
  }

  std::string declaration(Value value, Value initial) {
    const std::string text = local_declarator(value);
    return initial ? join(text, " = ", text_of(initial)) : text;
  }

  void write_sequence(SequenceId id) {
    context_.recursion.descend([&] {
      for (const Statement& statement : code_[id]) {
        write_statement(statement);
      }
    });
  }

  void write_statement(const Statement& statement) {
    switch (statement.kind) {
      case StatementKind::Execute:
        write_instruction(statement.value);
        break;
      case StatementKind::Define: {
        const std::string value = expression(context_, statement.value).text;
        out_.line(local_declarator(statement.value), " = ", value, ';');
        break;
      }
      case StatementKind::Declare:
        out_.line(declaration(statement.value, statement.initial), ';');
        break;
      case StatementKind::Assign:
        out_.line(text_of(statement.value), " = ", expression(context_, statement.value).text, ';');
        break;
      case StatementKind::Break:
        out_.line("break;");
        break;
      case StatementKind::Continue:
        out_.line("continue;");
        break;
      default:
        write_construct(statement);
        break;
    }
  }

  void write_instruction(Value value) {
    context_.look_at(value);
    switch (module_.op(value)) {
      case Op::Return:
        has_returned_ = true;
        out_.line("return;");
        break;
      case Op::ReturnValue:
        has_returned_ = true;
        out_.line("return ", text_of(ir::ReturnValue(module_, value).value()), ';');
        break;
      case Op::Kill:
      case Op::TerminateInvocation:
      case Op::DemoteToHelperInvocation:
        if (context_.translation.stage != Stage::Fragment) {
          refuse_instruction(context_, value);
        }
        out_.line("discard;");
        break;
      case Op::Unreachable:
        break;
      case Op::AssumeTrueKHR:
        out_.line(text_of(ir::Unary(module_, value).operand()), ';');
        break;
      case Op::ControlBarrier:
        if (context_.translation.stage == Stage::TessControl &&
            (!is_main_ || open_constructs_ != 0 || has_returned_)) {
          context_.refuse("a control shader's barrier that is not at the top level of 'main'");
        }
        [[fallthrough]];
      case Op::MemoryBarrier:
        write_barrier(context_, value);
        break;
      default:
        out_.line(expression(context_, value).text, ';');
        break;
    }
  }

  void write_construct(const Statement& statement) {
    const ScopedCount level(open_constructs_);
    switch (statement.kind) {
      case StatementKind::If:
        write_if(statement);
        break;
      case StatementKind::Switch:
        write_switch(statement);
        break;
      case StatementKind::For:
        write_for(statement);
        break;
      case StatementKind::DoWhile:
        out_.open("do");
        write_sequence(statement.body);
        out_.close(" while (", text_of(statement.value), ");");
        break;
      default:
        write_loop(statement);
        break;
    }
  }

  void write_if(const Statement& first) {
    out_.open("if (", text_of(first.value), ')');
    write_sequence(first.body);
    const Statement* last = &first;
    while (const Statement* next = code_.else_if(*last)) {
      out_.reopen("else if (", text_of(next->value), ')');
      write_sequence(next->body);
      last = next;
    }
    if (!code_[last->otherwise].empty()) {
      out_.reopen("else");
      write_sequence(last->otherwise);
    }
    out_.close();
  }

  void write_switch(const Statement& statement) {
    if (bit_width(scalar_of(context_, statement.value)) != 32) {
      context_.refuse("a 'switch' on anything but 32 bits");
    }
    out_.open("switch (", text_of(statement.value), ')');
    for (const Case& each : statement.cases) {
      const Sequence& body = code_[each.body];
      const bool is_idle = body.size() == 1 && body[0].kind == StatementKind::Break;
      if (is_idle && each.labels.empty() && &each != statement.cases.data() &&
          !(&each - 1)->falls_through) {
        continue;
      }
      std::vector<std::string> labels;
      for (const Value label : each.labels) {
        labels.push_back("case " + text_of(label) + ':');
      }
      if (each.is_default) {
        labels.emplace_back("default:");
      }
      const bool has_scope = std::ranges::any_of(body, declares);
      for (const std::string& label : labels) {
        out_.line(label, has_scope && &label == &labels.back() ? " {" : "");
      }
      out_.indent();
      write_sequence(each.body);
      // A label needs a statement, and OpUnreachable has none.
      if (!each.falls_through &&
          (body.empty() || module_.op(body.back().value) == Op::Unreachable)) {
        out_.line("break;");
      }
      if (has_scope) {
        out_.close();
      } else {
        out_.outdent();
      }
    }
    out_.close();
  }

  void write_for(const Statement& loop) {
    const std::string start = loop.counter ? declaration(loop.counter, loop.initial) : "";
    const std::string test = loop.value ? text_of(loop.value) : "";
    std::string steps;
    for (const Statement& step : code_[loop.continuing]) {
      steps += (steps.empty() ? " " : ", ") + expression(context_, step.value).text;
    }
    if (steps.empty()) {
      out_.open("while (", loop.value ? test : "true", ')');
    } else {
      out_.open("for (", start, loop.value ? "; " : ";", test, ';', steps, ')');
    }
    write_sequence(loop.body);
    out_.close();
  }

  // GLSL has no place for statements between iterations, so they open all iterations but the first.
  void write_loop(const Statement& loop) {
    const std::string repeats = context_.identifiers.local("repeats", "");
    out_.open("for (bool ", repeats, " = false;; ", repeats, " = true)");
    out_.open("if (", repeats, ')');
    write_sequence(loop.continuing);
    if (loop.value) {
      out_.open("if (", unary("!", operand(context_, loop.value)).text, ')');
      out_.line("break;");
      out_.close();
    }
    out_.close();
    write_sequence(loop.body);
    out_.close();
  }

  Context& context_;
  const ir::Module& module_;
  const Code& code_;
  Writer& out_;
  const Function& function_;
  const bool is_main_;
  uint32_t open_constructs_ = 0;
  bool has_returned_ = false;
};

}  // namespace

bool is_precise(const ir::Module& module, Value instruction) {
  const std::optional<ScalarType> scalar = ir::scalar_type_of(module, module.type_of(instruction));
  return module[instruction].flags.has(ir::Flag::NoContraction) && scalar && is_float(*scalar) &&
         (spirv::shape(module.op(instruction)).op_class == spirv::OpClass::Arithmetic ||
          module.op(instruction) == Op::ExtInst);
}

void declare_globals(Context& context) {
  const ir::Module& module = context.module;
  for (const Value global : module.globals()) {
    const VariableUse use = context.uses.get(global);
    if (!use.is_used || context.spellings.find(global) != nullptr) {
      continue;
    }
    context.look_at(global);
    const ir::Variable variable(module, global);
    const Value type = ir::stored_type(module, global);
    const bool is_shared = variable.storage() == StorageClass::Workgroup;
    if (!is_shared && variable.storage() != StorageClass::Private) {
      context.refuse(
          format("the storage class '{}'", spirv::name(spirv::OperandKind::StorageClass,
                                                       static_cast<uint32_t>(variable.storage()))));
    }
    if (is_shared &&
        (variable.initializer() ||
         module.has_decoration(ir::without_arrays(module, type), spirv::Decoration::Block))) {
      context.refuse("shared memory with an initialiser or a layout");
    }
    const bool is_fixed = variable.initializer() && !use.is_written;
    const std::string name =
        context.name_global(global, module.name(global), is_fixed ? "table" : "global");
    context.spellings[global].is_constant = is_fixed;
    std::string text = declarator(context, type, name);
    if (variable.initializer()) {
      const bool is_open = ir::is_spec_constant(module.op(variable.initializer()));
      text +=
          " = " + (is_open ? constant : constant_in_place)(context, variable.initializer()).text;
    }
    context.globals.line(is_shared ? "shared " : "", is_fixed ? "const " : "", text, ';');
  }
}

void write_functions(Context& context) {
  for (const Function& function : context.code.functions) {
    FunctionWriter(context, function).write();
  }
}

}  // namespace gliss::text::gl
