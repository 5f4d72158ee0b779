// The order of the text, its global declarations, and the mapping that describes them to the host.
#include <algorithm>
#include <array>
#include <initializer_list>
#include <ranges>
#include <utility>

#include "base/format.h"
#include "base/sort.h"
#include "ir/decorations.h"
#include "passes/variable_edits.h"
#include "text/wgsl/bindings.h"
#include "text/wgsl/printer.h"
#include "text/wgsl/reserved.h"
#include "text/wgsl/texture_types.h"
#include "text/wgsl/varyings.h"

namespace gliss::text::wgsl {
namespace {

using spirv::Decoration;

// WGSL, "Limits", and the depth to which Dawn's parser recurses.
constexpr size_t kMostParameters = 255;
constexpr int kDeepestBrackets = 126;

// WebGPU's feature for each of WGSL's extensions.
constexpr std::pair<InlineText<23>, InlineText<23>> kFeatureNames[] = {
    {"clip_distances", "clip-distances"},
    {"dual_source_blending", "dual-source-blending"},
    {"f16", "shader-f16"},
    {"primitive_index", "primitive-index"},
    {"subgroups", "subgroups"},
};

// For the variable of a block that has no instance name: "Params" gives "params", "UBO" "ubo".
std::string instance_name(std::string_view block) {
  std::string name(block);
  const auto is_upper = [](char byte) { return byte >= 'A' && byte <= 'Z'; };
  const auto rest = std::ranges::find_if_not(name, is_upper);
  std::transform(name.begin(), rest, name.begin(),
                 [](char byte) { return static_cast<char>(byte - 'A' + 'a'); });
  return name == block ? "" : name;
}

std::string_view fallback_name(TextResourceKind kind) {
  switch (kind) {
    case TextResourceKind::UniformBuffer:
      return "uniforms";
    case TextResourceKind::StorageBuffer:
      return "data";
    case TextResourceKind::Sampler:
      return "sampling";
    default:
      return "image";
  }
}

bool nests_too_deeply(const Writer& function) {
  static constexpr std::array<int8_t, 256> kChanges = [] {
    std::array<int8_t, 256> changes{};
    changes['('] = changes['['] = changes['{'] = 1;
    changes[')'] = changes[']'] = changes['}'] = -1;
    return changes;
  }();
  if (function.nesting_bound() <= size_t{kDeepestBrackets}) {
    return false;
  }
  int depth = 0;
  return std::ranges::any_of(function.text(), [&](char byte) {
    depth += kChanges[static_cast<unsigned char>(byte)];
    return depth > kDeepestBrackets;
  });
}

}  // namespace

Syntax syntax_for(const Context& context) {
  const ir::Module& module = context.module;
  Syntax syntax;
  syntax.needs_statement = [&](Value value) {
    const Op op = module.op(value);
    return op == Op::AtomicCompareExchange || op == Op::ControlBarrier ||
           context.has(value, Note::Held);
  };
  syntax.repeats_operands = [&](Value value) {
    return module.op(value) == Op::AtomicCompareExchange ||
           (is_image_access(module.op(value)) &&
            has_layers(
                *ir::image_type(module, module.type_of(ir::ImageAccess(module, value).image()))));
  };
  return syntax;
}

std::string print_module(Context& context, const Code& code) {
  return Printer(context, code).print();
}

Printer::Printer(Context& context, const Code& code)
    : context_(context),
      module_(context.module),
      code_(code),
      identifiers_(is_predeclared),
      inputs_(passes::variables_in(module_, StorageClass::Input)),
      outputs_(passes::variables_in(module_, StorageClass::Output)) {}

std::string Printer::print() {
  name_globals();
  // Callers first, so that a function whose every call was dropped is left out.
  is_mentioned_[context_.entry] = 1;
  std::vector<std::string> functions;
  for (const Function& function : code_.functions | std::views::reverse) {
    if (is_mentioned_.get(function.value) != 0) {
      functions.push_back(print_function(function));
    }
  }
  const std::string resources = declare_resources();
  const std::string variables = declare_variables();
  const std::string overrides = declare_overrides();
  Writer out;
  out.section(directives());
  for (const std::string_view section : std::initializer_list<std::string_view>{
           overrides, structs_.text(), constants_.text(), resources, variables, helpers_.text()}) {
    out.section(section);
  }
  for (const std::string& function : functions | std::views::reverse) {
    out.section(function);
  }
  return out.take();
}

// --- Names

// What the host knows comes first, so that it is the least likely to need a change.
void Printer::name_globals() {
  TextMapping& mapping = context_.translation.mapping;
  mapping.entry_point = identifiers_.global(module_.entry_points.front().name, "main");
  set_name(context_.entry, mapping.entry_point);
  for (const Override& each : context_.overrides) {
    set_name(each.constant,
             identifiers_.global(module_.name(each.constant), format("constant_{}", each.id)));
  }
  for (const Resource& resource : context_.resources) {
    const std::string_view own = module_.name(resource.variable);
    set_name(
        resource.variable,
        identifiers_.global(
            own.empty() ? instance_name(module_.name(ir::stored_type(module_, resource.variable)))
                        : std::string(own),
            fallback_name(resource.kind)));
  }
  for (const StorageClass storage : {StorageClass::Private, StorageClass::Workgroup}) {
    for (const Value variable : passes::variables_in(module_, storage)) {
      set_name(variable, identifiers_.global(module_.name(variable), "global"));
    }
  }
  for (const Function& function : code_.functions) {
    if (function.value != context_.entry) {
      set_name(function.value, identifiers_.global(module_.name(function.value), "routine"));
    }
  }
}

const std::string& Printer::name_of(Value value) {
  is_mentioned_[value] = 1;
  return *names_.find(value);
}

const std::string& Printer::set_name(Value value, std::string name) {
  return names_[value] = std::move(name);
}

const std::string& Printer::name_local(Value value) {
  const bool is_variable = module_.op(value) == Op::Variable;
  return set_name(value, identifiers_.local(module_.name(value), is_variable ? "v" : "t"));
}

// --- Functions

std::string Printer::print_function(const Function& function) {
  function_ = function.value;
  Writer out;
  size_t parameter_count = inputs_.size();
  if (function_ == context_.entry) {
    open_entry_point(out);
  } else {
    std::string parameters;
    parameter_count = 0;
    for (const Value parameter : module_.parameters(function_)) {
      parameters += parameter_count++ == 0 ? "" : ", ";
      parameters += name_local(parameter) + ": ";
      parameters +=
          type_name(context_.has(parameter, Note::ByValue) ? ir::stored_type(module_, parameter)
                                                           : module_.type_of(parameter));
      check_array_lengths(module_.type_of(parameter), function_);
    }
    const Value result = module_.type_of(function_);
    check_array_lengths(result, function_);
    out.open("fn ", name_of(function_), '(', parameters, ')',
             module_.op(result) == Op::TypeVoid ? "" : " -> " + type_name(result));
  }
  write(function.body, out);
  out.close();
  identifiers_.end_function();
  if (parameter_count > kMostParameters || nests_too_deeply(out)) {
    context_.refuse(function_, "wgsl-limit"_diag,
                    "this function has more parameters, or nests more deeply, than WGSL allows");
  }
  // A copy, so that thousands of short functions do not each keep a writer's spare room.
  return out.text();
}

std::string Printer::attributes_of_varying(Value variable) {
  const auto has = [&](Decoration decoration) {
    return module_.has_decoration(variable, decoration);
  };
  const StorageClass storage = ir::Variable(module_, variable).storage();
  if (const std::optional<spirv::BuiltIn> builtin = ir::built_in(module_, variable)) {
    const BuiltinRow& row = *find_builtin_row(*builtin, context_.stage(), storage);
    if (row.extension.view() == "subgroup_id") {
      requirements_.insert(row.extension.view());
      enables_.insert("subgroups");
    } else if (!row.extension.view().empty()) {
      enables_.insert(row.extension.view());
    }
    const bool is_invariant = has(Decoration::Invariant) && builtin == spirv::BuiltIn::Position;
    return join("@builtin(", row.name.view(), ") ", is_invariant ? "@invariant " : "");
  }
  std::string text =
      join("@location(", std::to_string(*module_.decoration_value(variable, Decoration::Location)),
           ") ");
  if ((context_.stage() == Stage::Vertex) == (storage == StorageClass::Input)) {
    const bool blends_two =
        storage == StorageClass::Output && std::ranges::any_of(outputs_, [&](Value output) {
          return module_.decoration_value(output, Decoration::Index) == 1;
        });
    if (blends_two) {
      enables_.insert("dual_source_blending");
      text += format("@blend_src({}) ", *module_.decoration_value(variable, Decoration::Index));
    }
    return text;
  }
  const std::string_view kind = has(Decoration::NoPerspective) ? "linear" : "perspective";
  if (has(Decoration::Flat)) {
    text += "@interpolate(flat) ";
  } else if (has(Decoration::Sample) || has(Decoration::Centroid)) {
    text += format("@interpolate({}, {}) ", kind, has(Decoration::Sample) ? "sample" : "centroid");
  } else if (has(Decoration::NoPerspective)) {
    text += "@interpolate(linear) ";
  }
  return text;
}

// Names the outputs, and gives what follows the entry point's `->`.
std::string Printer::declare_result() {
  std::vector<TextVarying>& listed = context_.translation.mapping.outputs;
  listed.reserve(outputs_.size());
  const auto list = [&](Value output, const std::string& name) {
    if (const std::optional<uint32_t> location =
            module_.decoration_value(output, Decoration::Location)) {
      listed.push_back({name, *location});
    }
  };
  if (outputs_.size() == 1) {
    result_name_ = set_name(outputs_[0], identifiers_.local(module_.name(outputs_[0]), "result"));
    list(outputs_[0], result_name_);
    return type_name(ir::stored_type(module_, outputs_[0]));
  }
  result_name_ = identifiers_.local("out", "");
  const std::string name = identifiers_.global("Outputs", "");
  Identifiers members(is_keyword);
  Writer out;
  out.open("struct ", name);
  for (const Value output : outputs_) {
    const std::string member = members.global(module_.name(output), "output");
    out.line(attributes_of_varying(output), member, ": ",
             type_name(ir::stored_type(module_, output)), ',');
    set_name(output, join(result_name_, '.', member));
    list(output, member);
  }
  out.close();
  structs_.section(out.text());
  return name;
}

void Printer::open_entry_point(Writer& out) {
  if (context_.stage() == Stage::Compute) {
    std::span<const Value> size = context_.workgroup_size;
    while (size.size() > 1 && ir::constant_bits(module_, size.back()) == 1) {
      size = size.first(size.size() - 1);
    }
    std::vector<Expression> arguments;
    for (const Value each : size) {
      // All that are not bare numbers must have one type.
      const std::optional<uint64_t> bits = ir::constant_bits(module_, each);
      const bool is_signed = ir::IntType(module_, module_.type_of(each)).is_signed();
      arguments.push_back(bits ? number(format("{}", *bits)) : size_expression(each));
      arguments.back() = !bits && is_signed ? call("u32", {arguments.back()}) : arguments.back();
    }
    out.line("@compute ", call("@workgroup_size", arguments).text);
  } else {
    out.line(context_.stage() == Stage::Vertex ? "@vertex" : "@fragment");
  }
  std::string head = "fn " + name_of(context_.entry) + '(';
  context_.translation.mapping.inputs.reserve(inputs_.size());
  for (const Value input : inputs_) {
    const std::string& name = set_name(input, identifiers_.local(module_.name(input), "input"));
    append(head, inputs_.size() > 1 ? "\n    " : "", attributes_of_varying(input), name, ": ",
           type_name(ir::stored_type(module_, input)), inputs_.size() > 1 ? "," : "");
    if (const std::optional<uint32_t> location =
            module_.decoration_value(input, Decoration::Location)) {
      context_.translation.mapping.inputs.push_back({name, *location});
    }
  }
  head += inputs_.size() > 1 ? "\n)" : ")";
  if (outputs_.empty()) {
    out.open(head);
    return;
  }
  const std::string type = declare_result();
  out.open(head, " -> ", outputs_.size() == 1 ? attributes_of_varying(outputs_[0]) : "", type);
  out.line("var ", result_name_, ": ", type, ';');
}

// --- Global declarations

std::string Printer::declare_resources() {
  std::vector<const Resource*> used;
  for (const Resource& resource : context_.resources) {
    if (is_mentioned_.get(resource.variable) != 0) {
      used.push_back(&resource);
    }
  }
  sort_stably(used, {}, [](const Resource* each) {
    const ResourceOrigin& origin = each->origin;
    return std::tuple(origin.slot.set, origin.slot.binding, origin.element, each);
  });
  const std::vector<BindingSlot> slots = place_resources(context_, used);
  context_.translation.mapping.resources.reserve(used.size());
  Writer out;
  for (size_t index = 0; index < used.size(); ++index) {
    const Resource& resource = *used[index];
    const Value type = ir::stored_type(module_, resource.variable);
    TextResource listed = {.name = name_of(resource.variable),
                           .kind = resource.kind,
                           .origin = resource.origin,
                           .target = slots[index]};
    std::string_view space;
    if (resource.kind == TextResourceKind::UniformBuffer) {
      space = "<uniform>";
      check_array_lengths(type, resource.variable);
    } else if (resource.kind == TextResourceKind::StorageBuffer) {
      space = resource.is_written ? "<storage, read_write>" : "<storage, read>";
      listed.is_readonly = !resource.is_written;
    } else {
      listed.type = handle_type_name(context_, resource);
    }
    if (resource.kind == TextResourceKind::StorageImage) {
      listed.is_readonly = !resource.is_written;
      listed.is_writeonly = resource.is_written && !resource.is_read;
      if (!listed.is_writeonly) {
        requirements_.insert("readonly_and_readwrite_storage_textures");
      }
      if (needs_formats_tier1(ir::image_type(module_, type)->format)) {
        requirements_.insert("texture_formats_tier1");
      }
    }
    out.line("@group(", std::to_string(slots[index].set), ") @binding(",
             std::to_string(slots[index].binding), ") var", space, ' ', listed.name, ": ",
             space.empty() ? listed.type : type_name(type), ';');
    context_.translation.mapping.resources.push_back(std::move(listed));
  }
  return out.take();
}

// Declares the override through which the host gives the value.
std::string Printer::host_value(TextHostValue::Meaning meaning, Writer& out) {
  std::string name = identifiers_.global(host_value_name(meaning), "host_value");
  context_.translation.mapping.host_values.push_back({meaning, name});
  out.line("override ", name, ": i32 = 0;");
  return name;
}

std::string Printer::declare_variables() {
  Writer out;
  for (const StorageClass storage : {StorageClass::Workgroup, StorageClass::Private}) {
    for (const Value variable : passes::variables_in(module_, storage)) {
      if (is_mentioned_.get(variable) == 0) {
        continue;
      }
      const Value type = ir::stored_type(module_, variable);
      const Value initializer = ir::Variable(module_, variable).initializer();
      check_array_lengths(type, variable);
      // Every variable starts as zero, which is also all that workgroup memory can be given.
      const bool is_zero = !initializer || module_.op(initializer) == Op::ConstantNull;
      const auto parameter = context_.draw_parameters.find(variable.index);
      const std::string value =
          parameter != context_.draw_parameters.end()
              ? format(" = {}({})", type_name(type), host_value(parameter->second, out))
          : is_zero ? ": " + type_name(type)
                    : " = " + constant(initializer).text;
      out.line(storage == StorageClass::Private ? "var<private> " : "var<workgroup> ",
               name_of(variable), value, ';');
    }
  }
  return out.take();
}

std::string Printer::declare_overrides() {
  std::vector<TextConstant>& listed = context_.translation.mapping.constants;
  sort_stably(context_.overrides, {}, &Override::id);
  Writer out;
  for (const TextConstant& fixed : listed) {
    out.line(
        format("// The specialisation constant with the id {} is fixed at its default.", fixed.id));
  }
  for (const Override& each : context_.overrides) {
    const Value type = module_.type_of(each.constant);
    const Value value = context_.layouts.defaults().value(each.constant);
    listed.push_back({each.id, name_of(each.constant)});
    out.line(format("@id({}) override ", each.id), listed.back().name, ": ", type_name(type),
             each.has_default ? " = " + constant(value).text : "", ';');
  }
  sort_stably(listed, {}, &TextConstant::id);
  return out.take();
}

std::string Printer::directives() {
  std::vector<std::string>& features = context_.translation.mapping.features;
  Writer out;
  for (const auto& [extension, feature] : kFeatureNames) {
    if (enables_.contains(extension.view())) {
      out.line("enable ", extension.view(), ';');
      features.emplace_back(feature.view());
    }
  }
  for (const std::string_view requirement : requirements_) {
    out.line("requires ", requirement, ';');
    features.emplace_back(requirement);
  }
  for (const std::string_view rule : silenced_rules_) {
    out.line("diagnostic(off, ", rule, ");");
  }
  return out.take();
}

}  // namespace gliss::text::wgsl
