// Receives what GlslangToSpv has to say.
#pragma once

#include <string>

namespace spv {

class SpvBuildLogger {
 public:
  void warning(const std::string& message) { messages_ += "warning: " + message + "\n"; }
  void error(const std::string& message) { messages_ += "error: " + message + "\n"; }

  // Empty when all is well.
  std::string getAllMessages() const { return messages_; }

 private:
  std::string messages_;
};

}  // namespace spv
