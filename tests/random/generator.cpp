// Expands templates at random. Types have a letter each, and a template may hold:
//
//   $T  an expression of type T      #T  a variable of type T, or a part of one, to assign to
//   %d  a digit from 0 to 3          %k  an integer literal
//   @s  statements                   @l  statements in a loop       @w  statements in a switch
//   @n  a new name, the same throughout the template, which nested statements can read as an int
#include "random/generator.h"

#include <algorithm>
#include <random>
#include <span>
#include <string_view>
#include <utility>

#include "base/format.h"

namespace gliss::test {
namespace {

constexpr uint32_t kInputWords = 8 * 16;

constexpr std::string_view kPrelude = R"(#version 450
#extension GL_EXT_control_flow_attributes : require
layout(local_size_x = 8) in;
layout(binding = 0) buffer Data { int words[]; };
layout(binding = 0) buffer Alias { int same_words[]; };
layout(constant_id = 0) const int tuned = 3;
struct S { int i; ivec4 v; int a[4]; };
shared int scratch[32];
#define ME int(gl_LocalInvocationIndex)
#define SMALL(x) clamp(x, -64.0, 64.0)
#define SEE(x) hash = hash * 31 + (x)
int hash = 0;
)";

struct Type {
  char letter;
  std::string_view name;
  // An expression that needs no variable.
  std::string_view leaf;
  // Adds a value to the hash.
  std::string_view digest;
};

constexpr Type kTypes[] = {
    {'i', "int", "%k", "{0}"},
    {'u', "uint", "uint(%k)", "int({0})"},
    {'b', "bool", "(%d > 1)", "int({0})"},
    {'f', "float", "(%d.0 - 1.0)", "int({0})"},
    {'w', "ivec2", "ivec2(%k, ME)", "{0}.x * 3 + {0}.y"},
    {'v', "ivec4", "ivec4(%k, %d, %k, %d)", "{0}.x + {0}.y * 3 + {0}.z * 5 + {0}.w * 7"},
    {'g', "vec3", "vec3(%d, 1, %d)", "int(dot({0}, vec3(1, 3, 5)))"},
    {'m', "mat2", "mat2(%d, 1, 0, %d)", "int({0}[0].x + {0}[0].y * 3 + {0}[1].x * 5 - {0}[1].y)"},
    {'a', "int[4]", "int[4](%k, ME, %d, %k)", "{0}[0] + {0}[1] * 3 + {0}[2] * 5 + {0}[3] * 7"},
    {'s', "S", "S(%k, ivec4(ME), int[4](%d, 5, %k, 7))", "{0}.i + {0}.v.y * 3 + {0}.a[2] * 5"},
};

// Alternatives are separated by '`'.
struct Forms {
  char type;
  std::string_view alternatives;
};

constexpr Forms kExpressions[] = {
    {'i',
     "#i`#i`#i`tuned`words[ME * 16 + %d]`($i + $i)`($i - $i)`($i * $i)`($i + %k)`($i - %k)`"
     "($i * %k)`($i & $i)`($i | %k)`($i ^ $i)`($i & %k)`(-($i))`(~$i)`($i << %d)`($i >> ($i & 31))`"
     "($i / (($i & 7) + 1))`(($i & 255) % (%d + 1))`min($i, $i)`($b ? $i : $i)`int($u)`int($b)`"
     "int($f)`$v.z`$w.x`$v[$i & 3]`$a[%d]`$a[$i & 3]`$s.i`(#i++)`(#i += $i)`bitCount($i)"},
    {'u',
     "#u`uint($i)`($u + $u)`($u * %du)`($u / ($u | 1u))`($u % (%du + 1u))`($u >> %d)`max($u, $u)"},
    {'b',
     "#b`($i < $i)`($i >= $i)`($i == $i)`($i != %d)`(($i & 1) == 0)`($u < $u)`($u >= 0u)`($f < $f)`"
     "($f == $f)`(!$b)`($b && $b)`($b || $b)`($b ^^ $b)`($b == $b)`($b ? $b : $b)`($w == $w)`"
     "any(lessThan($v, $v))`(ME < %d)`(ME > %d + 2)"},
    {'f',
     "#f`float($i & 7)`SMALL($f + $f)`SMALL($f - $f)`SMALL($f * $f)`(-($f))`abs($f)`min($f, $f)`"
     "mix($f, $f, float($b))`($b ? $f : $f)`SMALL(dot($g, $g))`$g.y`$m[%d & 1][$i & 1]"},
    {'w', "#w`ivec2($i, $i)`$v.wy`$w.yx`($w + $w)`ivec2($g)`ivec2($v.x, $v.y)"},
    {'v',
     "#v`#v`ivec4($i)`ivec4($i, $i, %k, $i)`ivec4($w, $w)`ivec4($i, $w, %d)`ivec4($v.xyz, 1)`"
     "$v.wzyx`$v.xxzw`$w.xyyx`($v + $v)`($v * $i)`($b ? $v : $v)`mix($v, $v, lessThan($v, "
     "$v))`$s.v"},
    {'g', "#g`vec3($f)`vec3($f, 0, $f)`$g.zxy`SMALL($g * $f)`SMALL($g - $g)`vec3($m[1], $f)"},
    {'m', "#m`mat2($f)`mat2($g.xy, $g.zx)`transpose($m)`($b ? $m : $m)"},
    {'a', "#a`#a`int[4]($i, %k, $i, $i)`$s.a"},
    {'s', "#s`#s`S($i, $v, $a)`($b ? $s : $s)"},
};

// Besides variables.
constexpr Forms kTargets[] = {
    {'i',
     "#v.y`#v[$i & 3]`#w.x`#a[%d]`#a[%d]`#a[$i & 3]`#s.i`words[ME * 16 + %d]`"
     "words[ME * 16 + ($i & 3)]`same_words[ME * 16 + %d]`scratch[ME * 4 + %d]"},
    {'f', "#g.x`#g[%d % 3]`#m[1].x`#m[$i & 1][%d & 1]"},
    {'v', "#s.v"},
    {'a', "#s.a"},
};

constexpr std::string_view kSimpleStatements =
    "#i = $i;`#i = $i;`#i += $i;`#u = $u;`#b = $b;`#f = $f;`#w = $w;`#v = $v;`#v.zx = $w;`"
    "#v.ywz += $v.xyz;`#g = $g;`#m = $m;`#a = $a;`#s = $s;`SEE($i);`SEE($i);`SEE($v.w);";

// No loop runs more than four times.
constexpr std::string_view kCompoundStatements =
    "if ($b) {@s}`if ($b) {@s} else {@s}`if ($b) {@s} else if ($b) {@s} else {@s}`"
    "if ($b) { #i = $i; }`if ($b) { #v = $v; } else { #f = $f; }`"
    "for (int @n = 0; @n < ($i & 3); ++@n) {@l}`"
    "for (int @n = 0; @n < 3 && $b; ++@n, #i = $i) {@l}`"
    "[[unroll]] for (int @n = 0; @n < %d; ++@n) {@l #a[@n] += $i; }`"
    "[[unroll]] for (int @n = 3; @n >= %d; @n -= 2) { SEE(#a[@n]); @s}`"
    "[[unroll]] for (int @n = 1; @n != 8; @n *= 2) {@l}`"
    "{ int @n = 0; while (true) { if (++@n > %d) break; @l} }`"
    "{ int @n = 0; do {@l} while (++@n < 3 && $b); }`"
    "do {@l} while (false);`"
    "switch ($i & 3) { case 0: @w break; case 1: @w case 2: @w break; default: @w }`"
    "switch (%d) { case 1: @w default: @w break; case 2: @w }`"
    "switch ($i & 1) { default: @w }";

class Generator {
 public:
  explicit Generator(uint64_t seed) : random_(seed) {}

  RandomShader generate() {
    std::string text(kPrelude);
    std::string digest;
    for (const Type& type : kTypes) {
      text += declare(type, expand(type.leaf, 0));
      if (below(2) == 0) {
        digest += digest_of(type, variables_.back().name);
      }
    }
    for (uint32_t count = below(4); count > 0; --count) {
      text += function();
    }
    return_statement_ = "return;";
    text += "void run() {\n" + body(6) + "}\n";
    text += "void main() {\nfor (int i = 0; i < 4; ++i) scratch[ME * 4 + i] = i;\nrun();\n" +
            digest + "words[ME * 16 + 15] = hash;\n}\n";
    std::vector<uint32_t> input(kInputWords);
    for (uint32_t& word : input) {
      word = below(2) == 0 ? below(8) : static_cast<uint32_t>(random_());
    }
    return {text, input};
  }

 private:
  struct Variable {
    char type;
    std::string name;
    bool is_writable = true;
  };
  struct Function {
    char type;
    // A template.
    std::string call;
  };
  // What `break` and `continue` would leave.
  struct Surroundings {
    bool can_break = false;
    bool can_continue = false;
  };

  uint32_t below(size_t bound) { return static_cast<uint32_t>(random_() % bound); }
  const Type& any_type() { return kTypes[below(3) == 0 ? 0 : below(std::size(kTypes))]; }
  std::string new_name() { return format("x{}", ++name_count_); }

  static const Type& type_for(char letter) {
    return *std::find_if(std::begin(kTypes), std::end(kTypes),
                         [&](const Type& type) { return type.letter == letter; });
  }

  static std::string digest_of(const Type& type, const std::string& name) {
    return format("SEE({});\n", fmt::format(fmt::runtime(type.digest), name));
  }

  std::string_view one_of(std::string_view alternatives) {
    const auto count = std::count(alternatives.begin(), alternatives.end(), '`') + 1;
    for (uint32_t skipped = below(static_cast<size_t>(count)); skipped > 0; --skipped) {
      alternatives.remove_prefix(alternatives.find('`') + 1);
    }
    return alternatives.substr(0, alternatives.find('`'));
  }

  std::string_view form_for(std::span<const Forms> table, char type) {
    for (const Forms& forms : table) {
      if (forms.type == type) {
        return one_of(forms.alternatives);
      }
    }
    return {};
  }

  // Prefers the innermost.
  std::string variable(char type, bool must_be_writable) {
    for (size_t index = variables_.size(); index-- > std::size(kTypes);) {
      const Variable& candidate = variables_[index];
      if (candidate.type == type && (candidate.is_writable || !must_be_writable) && below(3) != 0) {
        return candidate.name;
      }
    }
    return variables_[static_cast<size_t>(&type_for(type) - kTypes)].name;
  }

  std::string declare(const Type& type, const std::string& value) {
    variables_.push_back({type.letter, new_name()});
    return format("{} {} = {};\n", type.name, variables_.back().name, value);
  }

  // These recurse as far as `depth` and nesting_ allow.

  std::string expression(char type, int depth) {
    if (depth <= 0) {
      return below(3) == 0 ? expand(type_for(type).leaf, 0) : variable(type, false);
    }
    for (const Function& callee : functions_) {
      if (callee.type == type && calls_left_ > 0 && below(5) == 0) {
        --calls_left_;
        return expand(callee.call, depth - 1);
      }
    }
    return expand(form_for(kExpressions, type), depth - 1 - static_cast<int>(below(2)));
  }

  std::string target(char type, int depth) {
    const std::string_view form = below(2) == 0 ? form_for(kTargets, type) : "";
    return form.empty() ? variable(type, true) : expand(form, depth - 1);
  }

  std::string statement() {
    const uint32_t choice = below(20);
    if (choice < 7 && nesting_ < 3 && compounds_left_ > 0) {
      --compounds_left_;
      return expand(one_of(kCompoundStatements), 2);
    }
    if (choice < 10) {
      const Type& type = any_type();
      return declare(type, expression(type.letter, 2));
    }
    if (choice < 12 && !functions_.empty() && calls_left_ > 0) {
      --calls_left_;
      const Function& callee = functions_[below(functions_.size())];
      return declare(type_for(callee.type), expand(callee.call, 1));
    }
    if (choice < (nesting_ > 0 ? 14 : 11)) {
      const std::string test = expand("if ($b) ", 2);
      return test + jump();
    }
    return expand(one_of(kSimpleStatements), 3);
  }

  std::string jump() {
    if (around_.can_continue && below(3) == 0) {
      return "continue;";
    }
    return around_.can_break && below(3) != 0 ? "break;" : expand(return_statement_, 1);
  }

  std::string statements(uint32_t count, Surroundings around) {
    const size_t variable_count = variables_.size();
    const Surroundings outer = std::exchange(around_, around);
    std::string text = "\n";
    for (; count > 0; --count) {
      text += statement() + "\n";
    }
    for (const Variable& local : std::span(variables_).subspan(variable_count)) {
      text += below(3) != 0 ? digest_of(type_for(local.type), local.name) : "";
    }
    text += nesting_ > 0 && below(10) == 0 ? jump() + "\n" : "";
    around_ = outer;
    variables_.resize(variable_count);
    return text;
  }

  std::string nested_statements(char kind) {
    ++nesting_;
    const std::string text =
        statements(1 + below(3), {.can_break = around_.can_break || kind != 's',
                                  .can_continue = around_.can_continue || kind == 'l'});
    --nesting_;
    return "{" + text + "}";
  }

  std::string expand(std::string_view form, int depth) {
    constexpr std::string_view kLiterals = "0`0`1`1`(-1)`2`3`7`255`(-8)`65537`2147483647";
    const size_t variable_count = variables_.size();
    std::string text;
    std::string name;
    for (size_t at = 0; at < form.size(); ++at) {
      const char sigil = form[at];
      const char letter = at + 1 < form.size() ? form[at + 1] : ' ';
      if (letter == ' ' || std::string_view("$#%@").find(sigil) == std::string_view::npos) {
        text += sigil;
        continue;
      }
      ++at;
      if (sigil == '$') {
        text += expression(letter, depth);
      } else if (sigil == '#') {
        text += target(letter, depth);
      } else if (sigil == '%') {
        text += one_of(letter == 'd' ? "0`1`2`3" : kLiterals);
      } else if (letter != 'n') {
        text += nested_statements(letter);
      } else {
        if (name.empty()) {
          name = new_name();
          variables_.push_back({'i', name, false});
        }
        text += name;
      }
    }
    variables_.resize(variable_count);
    return text;
  }

  std::string body(uint32_t least_statements) {
    calls_left_ = 3;
    compounds_left_ = 1 + below(4);
    return statements(least_statements + below(4), {});
  }

  std::string function() {
    const Type& result = any_type();
    const std::string name = new_name();
    std::string parameters;
    std::string arguments;
    std::string outputs;
    for (uint32_t count = below(4); count > 0; --count) {
      const Type& type = any_type();
      const std::string_view direction = one_of("in`in`inout`out");
      const std::string_view separator = parameters.empty() ? "" : ", ";
      variables_.push_back({type.letter, new_name()});
      parameters += format("{}{} {} {}", separator, direction, type.name, variables_.back().name);
      arguments += format("{}{}{}", separator, direction == "in" ? '$' : '#', type.letter);
      if (direction == "out") {
        outputs += format("{} = {};\n", variables_.back().name, expand(type.leaf, 0));
      }
    }
    return_statement_ = format("return ${};", result.letter);
    std::string text =
        format("{} {}({}) {{\n{}{}", result.name, name, parameters, outputs, body(2));
    text += expand(return_statement_, 2) + "\n}\n";
    variables_.resize(std::size(kTypes));
    functions_.push_back({result.letter, format("{}({})", name, arguments)});
    return text;
  }

  std::mt19937_64 random_;
  // The first are the globals, one for each type.
  std::vector<Variable> variables_;
  std::vector<Function> functions_;
  Surroundings around_;
  std::string return_statement_;
  uint32_t name_count_ = 0;
  uint32_t nesting_ = 0;
  uint32_t calls_left_ = 0;
  uint32_t compounds_left_ = 0;
};

}  // namespace

RandomShader random_shader(uint64_t seed) { return Generator(seed).generate(); }

}  // namespace gliss::test
