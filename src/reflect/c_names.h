// Turns the names in a module, which may be any bytes, into identifiers for C and C++.
#pragma once

#include <string>
#include <string_view>
#include <unordered_map>

namespace gliss::reflection {

// One scope. No identifier that it gives is a keyword or has been given before.
class CNames {
 public:
  std::string claim(std::string_view wanted);

 private:
  // How often each identifier has been asked for.
  std::unordered_map<std::string, unsigned> requests_;
};

}  // namespace gliss::reflection
