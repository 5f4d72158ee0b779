#include "glsl/link/merge.h"

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "glsl/check/body_state.h"
#include "glsl/check/declarations/extents.h"
#include "glsl/check/declarations/qualifiers.h"
#include "glsl/check/declarations/variables.h"
#include "glsl/check/interface/interface_state.h"
#include "glsl/check/interface/locations.h"
#include "glsl/link/compare.h"
#include "glsl/tree/interface.h"

namespace gliss::glsl {
namespace {

class Merger {
 public:
  explicit Merger(Context& context)
      : context_(context),
        shader_(context.shader),
        types_(context.types),
        comparer_(context.diagnostics,
                  {.compares_precisions = context.language.is_es(), .allows_unsized = true}) {}

  void run() {
    // Types are made of the first two, and the rest are compared by their types.
    merge_specialization_constants();
    merge_reference_types();
    merge_structs();
    compare_reference_types();
    merge_globals();
    merge_functions();
    redirect_expressions();
    check_merged_interface();
  }

 private:
  Extent merged(Extent extent) {
    return {extent.value,
            extent.specialized ? canonical_extent(context_, extent.specialized) : ExprId{}};
  }

  // Recurses for each dimension of an array.
  TypeId merged(TypeId type) {
    const Type shape = types_[type];
    const StructId survivor = structs_.get(shape.structure);
    switch (shape.kind) {
      case TypeKind::Array:
        return types_.array(merged(shape.element), merged(shape.length));
      case TypeKind::Struct:
        return survivor ? types_.struct_type(survivor) : type;
      case TypeKind::Reference:
        return survivor ? types_.reference(survivor) : type;
      case TypeKind::Vector:
        return shape.length.specialized ? types_.long_vector(shape.scalar, merged(shape.length))
                                        : type;
      case TypeKind::CooperativeVector:
        return types_.cooperative_vector(shape.scalar, merged(shape.length));
      default:
        std::vector<Extent> parameters;
        for (const Extent parameter : types_[shape.parameters]) {
          parameters.push_back(merged(parameter));
        }
        return parameters.empty() ? type
                                  : types_.parameterized(shape.kind, shape.scalar, parameters);
    }
  }

  // Those of one name become one in expressions, so that the lengths made of them compare equal.
  // merge_globals() then reports any that differ.
  void merge_specialization_constants() {
    NameMap<VariableId> by_name;
    for (const VariableId id : shader_.globals) {
      if (shader_[id].constness == Constness::Specialized) {
        VariableId& kept = by_name[shader_[id].name];
        kept = kept ? kept : id;
        variables_[id] = kept;
      }
    }
    for (const ExprId id : shader_.exprs.ids()) {
      redirect_variable(shader_[id]);
    }
    context_.body.extents.clear();
  }

  bool is_reference_type(StructId id) const {
    return !types_[id].is_complete ||
           types_[types_[id].qualifiers.layout].flags.has(LayoutFlag::BufferReference);
  }

  // By name alone, since they can refer to each other in a ring.
  void merge_reference_types() {
    NameMap<StructId> by_name;
    for (const StructId id : types_.struct_ids()) {
      if (is_reference_type(id) &&
          !(by_name[types_[id].name] && types_[by_name[types_[id].name]].is_complete)) {
        by_name[types_[id].name] = id;
      }
    }
    for (const StructId id : types_.struct_ids()) {
      if (is_reference_type(id)) {
        references_.emplace_back(by_name[types_[id].name], id);
      }
    }
    for (const auto& [kept, other] : references_) {
      structs_[other] = kept;
    }
  }

  void compare_reference_types() {
    const auto declared = [&](StructId id) {
      return Declared{&shader_, context_.text(types_[id].name), types_.struct_type(id),
                      types_[id].qualifiers, types_[id].span};
    };
    for (const auto& [kept, other] : references_) {
      if (kept != other && types_[other].is_complete) {
        comparer_.same_type(declared(kept), declared(other));
      }
    }
  }

  // Structs with the same name and members are one type. The members of each come before it.
  void merge_structs() {
    std::map<std::vector<uint32_t>, StructId> by_contents;
    for (const StructId id : types_.struct_ids()) {
      std::vector<uint32_t> key = {types_[id].name.index};
      for (Member& member : types_[id].members) {
        member.type = merged(member.type);
        key.insert(key.end(), {member.name.index, member.type.index,
                               static_cast<uint32_t>(member.qualifiers.precision)});
      }
      if (!types_[id].is_block) {
        structs_[id] = by_contents.try_emplace(std::move(key), id).first->second;
      }
    }
    for (const VariableId id : shader_.variables.ids()) {
      shader_[id].type = merged(shader_[id].type);
    }
    for (const FunctionId id : shader_.functions.ids()) {
      shader_[id].result = merged(shader_[id].result);
    }
    for (const ExprId id : shader_.exprs.ids()) {
      shader_[id].type = merged(shader_[id].type);
    }
  }

  // Of a variable or a member: takes the size that either declaration has, or both uses imply.
  template <typename Declaration>
  void merge_lengths(Declaration& kept, const Declaration& dropped) {
    kept.implied_length = std::max(kept.implied_length, dropped.implied_length);
    if (types_[kept.type].is_unsized_array() && !types_[dropped.type].is_unsized_array()) {
      kept.type = types_.array(types_[kept.type].element, types_[dropped.type].length);
    }
    const Type& type = types_[kept.type];
    if (type.is(TypeKind::Array) && !type.is_unsized_array() &&
        kept.implied_length > type.length.value) {
      // GLSL 4.60 section 4.2: the size that one file gives must hold what the others index.
      context_
          .error(dropped.span, "link-index-past-size"_diag,
                 "'{}' has {} elements in one file, but another uses index {}",
                 context_.text(kept.name), type.length.value, kept.implied_length - 1)
          .note(kept.span, "also declared here");
    }
    kept.qualifiers.flags.add(dropped.qualifiers.flags);
  }

  // Versions differ in what a built-in block has, so its members are matched by name.
  void merge_members(StructId kept, StructId dropped) {
    for (const Member& member : types_[dropped].members) {
      if (const std::optional<uint32_t> index = types_.find_member(kept, member.name)) {
        merge_lengths(types_[kept].members[*index], member);
        declarations_[member.span.begin.offset] = types_[kept].members[*index].span.begin.offset;
      } else {
        types_.add_member(kept, member);
      }
    }
    blocks_[dropped] = kept;
  }

  bool may_merge(VariableId kept, VariableId dropped) {
    const Declared first = declared_variable(shader_, kept);
    const Declared second = declared_variable(shader_, dropped);
    if (shader_[kept].is_builtin && shader_[dropped].is_builtin &&
        types_.is_block(types_.without_arrays(first.type))) {
      return true;
    }
    const auto storage = [](const Declared& declared) {
      return declared.qualifiers.storage == Storage::Global
                 ? std::string("that of a plain global")
                 : format("'{}'", spelling(declared.qualifiers.storage));
    };
    return comparer_.same(first, second, "storage", storage(first), storage(second)) &&
           comparer_.same_qualifier(first, second, Qualifier::Const, "qualifier") &&
           comparer_.same_qualifier(first, second, Qualifier::Flat, "interpolation") &&
           has_same_sampling(first, second) && has_same_format(first, second) &&
           comparer_.same_variable(first, second);
  }

  // The files of a stage agree on how each of their own varyings is sampled, since the module has
  // one variable for it. Mesa also has them agree on its invariance.
  bool has_same_sampling(const Declared& first, const Declared& second) {
    const auto agree_on = [&](Qualifier qualifier) {
      return comparer_.same_qualifier(first, second, qualifier, "qualifier");
    };
    constexpr Qualifier kCompared[] = {Qualifier::NoPerspective, Qualifier::Centroid,
                                       Qualifier::Sample, Qualifier::Patch};
    return first.name.starts_with("gl_") ||
           (std::ranges::all_of(kCompared, agree_on) &&
            (!context_.language.follows(kDriverRules) || agree_on(Qualifier::Invariant)));
  }

  bool has_same_format(const Declared& first, const Declared& second) {
    const spirv::ImageFormat before = layout_of(first).format;
    const spirv::ImageFormat after = layout_of(second).format;
    return before == after || before == spirv::ImageFormat::Unknown ||
           after == spirv::ImageFormat::Unknown ||
           comparer_.same(first, second, "format", "another", "one");
  }

  void merge_variable(VariableId kept, VariableId dropped) {
    Variable& survivor = shader_[kept];
    const Variable& other = shader_[dropped];
    merge_lengths(survivor, other);
    survivor.uses.add(other.uses);
    survivor.first_use = survivor.first_use.begin ? survivor.first_use : other.first_use;
    survivor.initializer = survivor.initializer ? survivor.initializer : other.initializer;
    Layout layout = shader_.layout_of(kept);
    const Layout other_layout = shader_.layout_of(dropped);
    for (const SharedNumber& row : kSharedNumbers) {
      layout.*row.field = layout.*row.field ? layout.*row.field : other_layout.*row.field;
    }
    layout.format =
        layout.format != spirv::ImageFormat::Unknown ? layout.format : other_layout.format;
    survivor.qualifiers.layout = types_.add_layout(layout);
    const TypeId element = types_.without_arrays(survivor.type);
    if (types_.is_block(element)) {
      merge_members(types_[element].structure, types_[types_.without_arrays(other.type)].structure);
    }
    variables_[dropped] = kept;
    declarations_[other.span.begin.offset] = survivor.span.begin.offset;
  }

  void merge_globals() {
    // Blocks have a space of names for each storage, and variables share one.
    std::map<std::pair<uint32_t, int>, VariableId> by_name;
    std::vector<VariableId> survivors;
    for (const VariableId id : shader_.globals) {
      const Variable& variable = shader_[id];
      const bool is_block = types_.is_block(types_.without_arrays(variable.type));
      const std::pair key(interface_name(shader_, id).index,
                          is_block ? static_cast<int>(variable.qualifiers.storage) : -1);
      const VariableId kept =
          variable.constness == Constness::Folded ? id : by_name.try_emplace(key, id).first->second;
      if (kept == id) {
        survivors.push_back(id);
      } else if (may_merge(kept, id)) {
        // An initialiser runs after those that come before it in its own file.
        if (variable.initializer && !shader_[kept].initializer) {
          std::erase(survivors, kept);
          survivors.push_back(kept);
        }
        merge_variable(kept, id);
      }
    }
    shader_.globals = std::move(survivors);
  }

  std::vector<uint32_t> signature_of(FunctionId function) const {
    std::vector<uint32_t> signature = {shader_[function].name.index};
    for (const VariableId parameter : shader_.parameters(function)) {
      signature.push_back(shader_[parameter].type.index);
    }
    return signature;
  }

  bool has_same_directions(FunctionId first, FunctionId second) const {
    const auto directions = [&](VariableId parameter) {
      return shader_[parameter].qualifiers.flags &
             QualifierSet{Qualifier::CopyIn, Qualifier::CopyOut};
    };
    return std::ranges::equal(shader_.parameters(first), shader_.parameters(second), {}, directions,
                              directions);
  }

  void merge_functions() {
    std::map<std::vector<uint32_t>, FunctionId> by_signature;
    for (const bool has_body : {true, false}) {
      for (const FunctionId id : shader_.functions.ids()) {
        if (static_cast<bool>(shader_[id].body) == has_body) {
          functions_[id] = by_signature.try_emplace(signature_of(id), id).first->second;
          check_same_function(functions_[id], id);
        }
      }
    }
    const auto redirect = [&](std::vector<Function::CallSite>& calls) {
      for (Function::CallSite& call : calls) {
        call.callee = functions_[call.callee];
      }
    };
    for (const FunctionId id : shader_.functions.ids()) {
      redirect(shader_[id].calls);
    }
    redirect(context_.body.initializer_calls);
    for (SubroutineType& type : shader_.subroutines.types) {
      type.dispatcher = functions_[type.dispatcher];
    }
    for (Subroutine& subroutine : shader_.subroutines.functions) {
      subroutine.function = functions_[subroutine.function];
    }
    shader_.entry_point = functions_.get(shader_.entry_point);
  }

  void check_same_function(FunctionId kept, FunctionId other) {
    const Function& first = shader_[kept];
    const Function& second = shader_[other];
    if (kept == other) {
      return;
    }
    if (second.body) {
      // GLSL 4.60 section 6.1: a function has one definition, and its declarations agree.
      context_
          .error(second.span, "link-two-bodies"_diag, "'{}' is defined in two files",
                 context_.text(first.name))
          .note(first.span, "first defined here");
    } else if (first.result != second.result || !has_same_directions(kept, other)) {
      context_
          .error(second.span, "link-prototype-mismatch"_diag,
                 "the declarations of '{}' differ in their {}", context_.text(first.name),
                 first.result != second.result ? "result type" : "parameter qualifiers")
          .note(first.span, "also declared here");
    }
    shader_[kept].is_callback = first.is_callback || second.is_callback;
  }

  void redirect_variable(Expr& expr) const {
    if (expr.kind == ExprKind::Variable && variables_.get(expr.variable())) {
      expr.payload = variables_.get(expr.variable()).index;
    }
  }

  void redirect_expressions() {
    for (const ExprId id : shader_.exprs.ids()) {
      Expr& expr = shader_[id];
      redirect_variable(expr);
      if (expr.kind == ExprKind::Call || expr.kind == ExprKind::FunctionName) {
        expr.payload = functions_.get(expr.function()).index;
      } else if (expr.kind == ExprKind::Member) {
        const StructId owner = shader_.type_of(shader_.operand(id, 0)).structure;
        if (const StructId kept = blocks_.get(owner)) {
          expr.payload = *types_.find_member(kept, types_[owner].members[expr.payload].name);
        }
      }
    }
    for (const StructId id : types_.struct_ids()) {
      structs_[id] = blocks_.get(id);
    }
    for (const ExprId id : shader_.exprs.ids()) {
      shader_[id].type = merged(shader_[id].type);
    }
  }

  // Each file has checked its own, so any two that meet are from different files.
  void refuse_overlaps(std::span<const Claim> claims, std::string_view what) {
    const auto owner = [&](const Claim& claim) {
      const auto found = declarations_.find(claim.span.begin.offset);
      return found != declarations_.end() ? found->second : claim.span.begin.offset;
    };
    for (auto later = claims.begin(); later != claims.end(); ++later) {
      const auto earlier = std::find_if(claims.begin(), later, [&](const Claim& each) {
        return each.meets(*later) && owner(each) != owner(*later);
      });
      // GLSL 4.60 sections 4.4.2.1 and 4.4.6: neither captures nor counters may overlap.
      if (earlier != later) {
        context_
            .error(later->span, "link-overlap"_diag, "this {} overlaps one in another file", what)
            .note(earlier->span, "declared here");
      }
    }
  }

  // The rules about all of a stage's globals, which each file has followed only for its own.
  void check_merged_interface() {
    InterfaceState& state = context_.interface_state;
    refuse_overlaps(state.captures, "capture");
    refuse_overlaps(state.counters, "atomic counter");
    if (context_.diagnostics.has_errors()) {
      return;
    }
    state.locations.clear();
    std::erase_if(shader_.later_errors,
                  [](const LaterError& each) { return each.phase == Phase::Link; });
    for (const VariableId id : std::exchange(shader_.globals, {})) {
      check_single_storage(context_, id);
      if (!shader_[id].is_builtin && !locations_await_size(context_, id)) {
        place_locations(context_, id);
      }
      shader_.globals.push_back(id);
    }
  }

  Context& context_;
  Shader& shader_;
  Types& types_;
  Comparer comparer_;
  // From each declaration to the one that survives.
  IdMap<Struct, StructId> structs_;
  IdMap<Struct, StructId> blocks_;
  IdMap<Variable, VariableId> variables_;
  IdMap<Function, FunctionId> functions_;
  // The same for globals and members, by where they start.
  std::map<uint32_t, uint32_t> declarations_;
  // The reference type that survives, and one of its name.
  std::vector<std::pair<StructId, StructId>> references_;
};

}  // namespace

void merge_units(Context& context) { Merger(context).run(); }

}  // namespace gliss::glsl
