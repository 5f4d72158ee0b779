#include "glsl/check/expressions/literals.h"

#include <charconv>
#include <optional>
#include <string>

#include "glsl/check/body_state.h"
#include "glsl/check/expressions/make_expr.h"
#include "glsl/preprocess/number.h"
#include "glsl/preprocess/token.h"
#include "glsl/types/scalar_features.h"

namespace gliss::glsl {
namespace {

constexpr Availability kFloatSuffix = since(120, 300);
constexpr Availability kRangeChecked = since(130, 300);
constexpr Availability kStrings =
    only(Ext::EXT_debug_printf) | Ext::EXT_spirv_intrinsics | Ext::EXT_abort;

// Removes one of C's escape sequences, without its backslash, from the start of `rest`.
std::optional<char> take_escape(std::string_view& rest) {
  constexpr std::string_view kLetters = "abfnrtv\\'\"?";
  constexpr std::string_view kMeanings = "\a\b\f\n\r\t\v\\'\"?";
  if (const size_t index = kLetters.find(rest.front()); index != std::string_view::npos) {
    rest.remove_prefix(1);
    return kMeanings[index];
  }
  const bool is_hex = rest.starts_with('x');
  const std::string_view digits = is_hex ? rest.substr(1) : rest.substr(0, 3);
  unsigned code = 0;
  const auto [end, error] =
      std::from_chars(digits.data(), digits.data() + digits.size(), code, is_hex ? 16 : 8);
  if (error != std::errc()) {
    return std::nullopt;
  }
  rest.remove_prefix(static_cast<size_t>(end - rest.data()));
  return static_cast<char>(code);
}

}  // namespace

ExprId make_number(Context& context, Name spelling, Span span) {
  const std::string_view text = context.text(spelling);
  Id<Number>& known = context.body.number_of_spelling[spelling];
  if (!known) {
    known = context.body.numbers.add(parse_number(text));
  }
  const Number& number = context.body.numbers[known];
  // GLSL 4.60 sections 4.1.3 and 4.1.4. Early versions let an integer that is too large wrap.
  if (number.problem != NumberProblem::None &&
      (number.problem != NumberProblem::OutOfRange || context.has(kRangeChecked))) {
    return context.fail(span, "invalid-number"_diag, "'{}' {}", abbreviated(text),
                        describe(number.problem));
  }
  if (number.has_suffix && number.type == ScalarType::Float && !context.has(kFloatSuffix) &&
      context.language.follows(kAsMesa)) {
    // As Mesa: shaders that were written on lenient drivers have it.
    context.tolerate(kAsMesa, span, "early-float-suffix"_diag, "this suffix {}",
                     context.language.explain_absence(kFloatSuffix));
  } else if (number.has_suffix) {
    const Availability& suffix =
        number.type == ScalarType::Float ? kFloatSuffix : arithmetic_availability(number.type);
    context.require(suffix, span, "this suffix");
  }
  const ExprId literal =
      make_constant(context, context.types.scalar(number.type), {&number.value, 1}, span);
  context.shader[literal].flags.add(ExprFlag::Literal);
  if (number.type == ScalarType::Float &&
      number.unrounded != eval::to_double(number.type, number.value)) {
    Expr rounded = context.shader[literal];
    rounded.payload = known.index;
    remember_folding(context, rounded);
  }
  return literal;
}

ExprId make_bool(Context& context, bool value, Span span) {
  const eval::Lane lanes[] = {value ? 1U : 0U};
  return make_constant(context, context.types.scalar(ScalarType::Bool), lanes, span);
}

ExprId make_string(Context& context, Name spelling, Span span) {
  // An instruction has 65,535 words.
  constexpr size_t kLongestString = 65535;
  if (!context.require(kStrings, span, "a string")) {
    return {};
  }
  std::string text;
  for (std::string_view rest = context.text(spelling); !rest.empty();) {
    const char letter = rest.front();
    rest.remove_prefix(1);
    const std::optional<char> meant = letter == '\\' && !rest.empty() ? take_escape(rest) : letter;
    // GL_EXT_debug_printf: strings have the escape sequences of C.
    if (!meant) {
      return context.fail(span, "invalid-escape"_diag, "the string has an invalid escape sequence");
    }
    text += *meant;
  }
  if (text.size() > kLongestString) {
    return context.fail(span, "string-too-long"_diag, "a string can have at most {} characters",
                        kLongestString);
  }
  // A null character ends a string in SPIR-V, as it ends printf's in C.
  if (const size_t end = text.find('\0'); end != std::string::npos) {
    context.tolerate(kAsGlslc, span, "null-in-string"_diag,
                     "the string ends at its null character");
    text.resize(end);
  }
  return make_expr(context,
                   {.kind = ExprKind::String,
                    .type = context.types.simple(TypeKind::String),
                    .span = span,
                    .payload = context.shader.names.intern(text).index},
                   {});
}

}  // namespace gliss::glsl
