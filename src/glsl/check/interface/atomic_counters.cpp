#include "glsl/check/interface/atomic_counters.h"

#include <algorithm>
#include <vector>

#include "gliss/options.h"
#include "glsl/check/interface/interface_state.h"

namespace gliss::glsl {
namespace {

using layout::kCounterBytes;

CounterBinding& find_counter_binding(Context& context, uint32_t binding) {
  std::vector<CounterBinding>& bindings = context.interface_state.counter_bindings;
  const auto found =
      std::find_if(bindings.begin(), bindings.end(),
                   [&](const CounterBinding& each) { return each.binding == binding; });
  return found != bindings.end() ? *found : bindings.emplace_back(CounterBinding{binding});
}

}  // namespace

void place_counter(Context& context, VariableId variable) {
  const Variable declared = context.shader[variable];
  Layout layout = context.shader.layout_of(variable);
  const int64_t binding_count = context.language.limits()[Limit::MaxAtomicCounterBindings];
  if (!layout.binding && !context.language.follows(Rules::RelaxedVulkan) &&
      !context.options.bindings.auto_bind) {
    // GLSL 4.60 section 4.4.7: the binding names the buffer that holds the counter.
    context.error(declared.span, "counter-needs-binding"_diag,
                  "an atomic counter needs 'layout(binding = N)'");
    return;
  }
  if (layout.binding.value_or(0) >= binding_count &&
      !context.language.follows(Rules::RelaxedVulkan)) {
    // GLSL 4.60 section 4.4.7: the limit is `gl_MaxAtomicCounterBindings`.
    context.error(declared.span, "counter-binding-range"_diag,
                  "an atomic counter's binding must be less than {}", binding_count);
    return;
  }
  layout.binding = layout.binding.value_or(0);
  CounterBinding& binding = find_counter_binding(context, *layout.binding);
  layout.offset = layout.offset.value_or(binding.next_offset);
  const Claim claim = {
      .space = binding.binding,
      .first = *layout.offset,
      .end = *layout.offset + kCounterBytes * context.types.element_count(declared.type),
      .span = declared.span};
  std::vector<Claim>& claims = context.interface_state.counters;
  const auto earlier = std::find_if(claims.begin(), claims.end(),
                                    [&](const Claim& each) { return each.meets(claim); });
  if (*layout.offset % kCounterBytes != 0) {
    // GLSL 4.60 section 4.4.7: a counter is a 32-bit word.
    context.error(declared.span, "counter-offset-misaligned"_diag,
                  "an atomic counter's offset must be a multiple of {}", kCounterBytes);
  } else if (claim.end > UINT32_MAX) {
    // SPIR-V's offsets are 32-bit numbers.
    context.error(declared.span, "counter-offset-range"_diag,
                  "this atomic counter ends past 4 GB, the most that a buffer can hold");
  } else if (earlier != claims.end()) {
    // GLSL 4.60 section 4.4.6: counters that share a binding have different offsets.
    context.error(declared.span, "counter-overlap"_diag, "this atomic counter overlaps another")
        .note(earlier->span, "declared here");
  } else if (context.types[declared.type].is_unsized_array()) {
    // GLSL 4.60 section 4.4.7: the next counter's offset depends on it.
    context.error(declared.span, "array-needs-size"_diag,
                  "an array of atomic counters needs a size");
  }
  claims.push_back(claim);
  binding.next_offset = static_cast<uint32_t>(claim.end);
  context.shader[variable].qualifiers.layout = context.types.add_layout(layout);
}

void set_counter_offset(Context& context, uint32_t binding, uint32_t offset) {
  find_counter_binding(context, binding).next_offset = offset;
}

}  // namespace gliss::glsl
