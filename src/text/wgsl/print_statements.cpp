// Statements. They nest no deeper than behaviors.cpp allows.
#include <algorithm>
#include <utility>

#include "base/static_table.h"
#include "ir/access.h"
#include "text/wgsl/printer.h"

namespace gliss::text::wgsl {
namespace {

using spirv::MemorySemantics;

// Dawn's limit, which is above the one that WGSL promises.
constexpr size_t kMostCaseSelectors = 16383;

constexpr std::pair<MemorySemantics, InlineText<23>> kBarrierFunctions[] = {
    {MemorySemantics::UniformMemory, "storageBarrier"},
    {MemorySemantics::ImageMemory, "textureBarrier"},
    {MemorySemantics::WorkgroupMemory, "workgroupBarrier"},
};

bool has_compound_form(std::string_view symbol) {
  return symbol == "<<" || symbol == ">>" || (symbol.size() == 1 && symbol != "<" && symbol != ">");
}

bool has_same_place(const ir::Module& module, Value first, Value second) {
  const ir::Access accesses[] = {ir::trace_access(module, first), ir::trace_access(module, second)};
  return accesses[0].root == accesses[1].root &&
         std::ranges::equal(accesses[0].indices, accesses[1].indices);
}

}  // namespace

void Printer::write(SequenceId sequence, Writer& out) {
  for (const Statement& statement : code_[sequence]) {
    write(statement, out);
  }
}

void Printer::write(const Statement& statement, Writer& out) {
  const Value value = statement.value;
  const bool runs_instruction = statement.kind == StatementKind::Execute ||
                                statement.kind == StatementKind::Define ||
                                statement.kind == StatementKind::Assign;
  if (runs_instruction && module_.op(value) == Op::AtomicCompareExchange) {
    write_compare_exchange(statement, out);
    return;
  }
  switch (statement.kind) {
    case StatementKind::Execute:
      write_effect(value, out);
      break;
    case StatementKind::Define: {
      const Expression result = instruction(value);
      check_array_lengths(module_.type_of(value), value);
      out.line("let ", name_local(value), " = ", result.text, ';');
      break;
    }
    case StatementKind::Declare:
      out.line(declaration(value, statement.initial), ';');
      break;
    case StatementKind::Assign:
      out.line(name_of(value), " = ", instruction(value).text, ';');
      break;
    case StatementKind::If:
      write_if(statement, out);
      break;
    case StatementKind::Switch:
      write_switch(statement, out);
      break;
    case StatementKind::For:
      write_for(statement, out);
      break;
    case StatementKind::Loop:
    case StatementKind::DoWhile:
      write_loop(statement, out);
      break;
    case StatementKind::Break:
      out.line("break;");
      break;
    case StatementKind::Continue:
      out.line("continue;");
      break;
  }
}

// --- Simple statements

std::string Printer::declaration(Value variable, Value initial) {
  const Value type = module_.op(variable) == Op::Variable ? ir::stored_type(module_, variable)
                                                          : module_.type_of(variable);
  check_array_lengths(type, function_);
  const std::string rest = initial ? operand(initial).text : type_name(type);
  return join("var ", name_local(variable), initial ? " = " : ": ", rest);
}

// `x += y` or `x++` where the value is such an operation on the target.
std::string Printer::assignment(Value store) {
  const ir::Store view(module_, store);
  const Value object = view.object();
  const std::string target = reference(view.pointer()).text;
  const std::optional<Spelling> spelling =
      code_.is_inline(object) ? spelling_of(module_, object) : std::nullopt;
  if (spelling && spelling->form == Spelling::Form::Infix && has_compound_form(spelling->text)) {
    const ir::Binary operation(module_, object);
    const Value left = operation.left();
    if (code_.is_inline(left) && module_.op(left) == Op::Load &&
        has_same_place(module_, ir::Load(module_, left).pointer(), view.pointer())) {
      const Op op = operation.op();
      if ((op == Op::IAdd || op == Op::ISub) &&
          ir::constant_bits(module_, operation.right()) == 1) {
        return (target.starts_with('*') ? '(' + target + ')' : target) +
               (op == Op::IAdd ? "++" : "--");
      }
      return join(target, ' ', spelling->text, "= ", operand(operation.right()).text);
    }
  }
  return join(target, " = ", operand(object).text);
}

std::string Printer::simple_statement(Value value) {
  const Op op = module_.op(value);
  if (op == Op::Store) {
    return assignment(value);
  }
  // WGSL wants the result of most built-in functions to be used.
  const bool may_stand_alone = op == Op::FunctionCall || !module_.type_of(value) ||
                               (is_atomic_operation(op) && op != Op::AtomicLoad);
  return (may_stand_alone ? "" : "_ = ") + instruction(value).text;
}

void Printer::write_effect(Value value, Writer& out) {
  switch (module_.op(value)) {
    case Op::Return:
      out.line(
          function_ == context_.entry && !outputs_.empty() ? "return " + result_name_ : "return",
          ';');
      break;
    case Op::ReturnValue:
      out.line("return ", operand(ir::ReturnValue(module_, value).value()).text, ';');
      break;
    case Op::Kill:
    case Op::TerminateInvocation:
    case Op::DemoteToHelperInvocation:
      out.line("discard;");
      break;
    case Op::ControlBarrier:
      write_barrier(value, out);
      break;
    default:
      out.line(simple_statement(value), ';');
      break;
  }
}

void Printer::write_barrier(Value barrier, Writer& out) {
  const uint64_t semantics = *ir::constant_bits(module_, module_[barrier].operands().back());
  for (const auto& [memory, function] : kBarrierFunctions) {
    if ((semantics & static_cast<uint32_t>(memory)) != 0) {
      out.line(function.view(), "();");
    }
  }
  if ((semantics & static_cast<uint32_t>(MemorySemantics::ImageMemory)) != 0) {
    requirements_.insert("readonly_and_readwrite_storage_textures");
  }
}

// WGSL's form may fail although the values are equal, and SPIR-V's may not.
void Printer::write_compare_exchange(const Statement& statement, Writer& out) {
  const Value value = statement.value;
  const std::span<const Value> values = atomic_values(module_[value]);
  const Expression expected = operand(values[1]);
  const Expression attempt =
      invoke("atomicCompareExchangeWeak",
             {address(ir::Atomic(module_, value).pointer()), expected, operand(values[0])});
  if (statement.kind == StatementKind::Define) {
    out.line(declaration(value, {}), ';');
  }
  const std::string result = identifiers_.local("exchange", "");
  out.open("loop");
  out.line("let ", result, " = ", attempt.text, ';');
  if (statement.kind != StatementKind::Execute) {
    out.line(name_of(value), " = ", result, ".old_value;");
  }
  out.open("if (", result, ".exchanged || ", binary({result + ".old_value"}, "!=", expected).text,
           ')');
  out.line("break;");
  out.close();
  out.close();
}

// --- Control flow

void Printer::write_if(const Statement& statement, Writer& out) {
  const Statement* branch = &statement;
  out.open("if (", operand(branch->value).text, ')');
  write(branch->body, out);
  while (const Statement* next = code_.else_if(*branch)) {
    branch = next;
    out.reopen("else if (", operand(branch->value).text, ')');
    write(branch->body, out);
  }
  if (!code_[branch->otherwise].empty()) {
    out.reopen("else");
    write(branch->otherwise, out);
  }
  out.close();
}

void Printer::write_switch(const Statement& statement, Writer& out) {
  out.open("switch (", operand(statement.value).text, ')');
  size_t selector_count = 1;
  for (const Case& each : statement.cases) {
    std::string selectors;
    for (const Value label : each.labels) {
      selectors += (selectors.empty() ? "case " : ", ") + constant(label).text;
    }
    if (each.is_default) {
      selectors += selectors.empty() ? "default" : ", default";
    }
    selector_count += each.labels.size();
    out.open(selectors, ':');
    // A case ends by itself.
    std::span<const Statement> body = code_[each.body];
    if (!body.empty() && body.back().kind == StatementKind::Break) {
      body = body.first(body.size() - 1);
    }
    for (const Statement& inner : body) {
      write(inner, out);
    }
    out.close();
  }
  out.close();
  if (selector_count > kMostCaseSelectors) {
    context_.refuse(function_, "wgsl-limit"_diag, "a switch in WGSL has at most {} cases",
                    kMostCaseSelectors);
  }
}

void Printer::write_for(const Statement& loop, Writer& out) {
  const std::string start = loop.counter ? declaration(loop.counter, loop.initial) : "";
  const std::string test = loop.value ? operand(loop.value).text : "";
  const Sequence& steps = code_[loop.continuing];
  if (loop.counter || !steps.empty()) {
    out.open("for (", start, "; ", test, "; ",
             steps.empty() ? "" : simple_statement(steps[0].value), ')');
  } else if (loop.value) {
    out.open("while (", test, ')');
  } else {
    out.open("loop");
  }
  write(loop.body, out);
  out.close();
}

void Printer::write_loop(const Statement& loop, Writer& out) {
  out.open("loop");
  write(loop.body, out);
  if (loop.value || !code_[loop.continuing].empty()) {
    out.open("continuing");
    write(loop.continuing, out);
    if (loop.value) {
      const bool is_negation =
          code_.is_inline(loop.value) && module_.op(loop.value) == Op::LogicalNot;
      const Expression ends = is_negation ? operand(ir::Unary(module_, loop.value).operand())
                                          : unary("!", operand(loop.value));
      out.line("break if ", ends.text, ';');
    }
    out.close();
  }
  out.close();
}

}  // namespace gliss::text::wgsl
