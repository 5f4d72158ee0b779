// Compute shaders that nest one construct to any depth.
#pragma once

#include <string>
#include <string_view>

namespace gliss::test {

// A statement that is `before`, `open` N times, `middle`, `close` N times, and a semicolon.
struct Nesting {
  std::string_view before;
  std::string_view open;
  std::string_view middle;
  std::string_view close;
  // An N that must compile.
  int depth = 2000;
  // Whether every N must.
  bool is_chain = false;

  std::string shader(int count) const {
    std::string text =
        "#version 450\n#define SAME(e) e\nlayout(binding = 0) buffer B { int x; int a[]; };\n"
        "layout(constant_id = 0) const int k = 1;\nint f(int p) { return p + 1; }\n"
        "void main() {\n";
    text += before;
    for (int i = 0; i < count; ++i) {
      text += open;
    }
    text += middle;
    for (int i = 0; i < count; ++i) {
      text += close;
    }
    return text + ";\n}\n";
  }
};

inline constexpr Nesting kNestings[] = {
    {"x = ", "(x + ", "x", ")"},
    {"x = ", "(k + ", "k", ")"},
    {"x = ", "abs(", "x", ")"},
    {"x = ", "f(", "x", ")"},
    {"x = ", "ivec2(", "x", ").y"},
    {"x = ", "a[", "x", "]"},
    {"x = ", "- ", "x", ""},
    {"", "x = ", "x", ""},
    {"", "{", "++x;", "}"},
    {"x = ", "SAME(", "x", ")", 256},
    {"x = ", "x > 1 ? ", "x", " : a[0]", 1000},
    {"", "if (x > 1) {", "++x;", "}", 1000},
    {"", "while (x-- > 1) {", "++x;", "}", 1000},
    {"", "switch (x) { case 1: ", "++x;", "}", 1000},
    {"x = ", "x * ", "x", "", 2000, true},
    {"x = ", "x > 1 ? a[1] : ", "x", "", 2000, true},
    {"x = ", "k > 1 ? k : ", "k", "", 2000, true},
    {"", "if (x > 1) ++x; else ", "--x", "", 2000, true},
};

}  // namespace gliss::test
