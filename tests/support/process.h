// Files and child processes, for tests of the command as its users run it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gliss::test {

struct ProcessResult {
  // The exit status, or 128 plus the number of the signal that ended it.
  int status = 0;
  std::string out;
  std::string err;
};

// Runs `arguments` in `directory`. A process that takes a minute of CPU time is ended.
ProcessResult run_process(const std::vector<std::string>& arguments,
                          const std::string& directory = ".", std::string_view input = {});

// Throws std::runtime_error if the file cannot be read.
std::string read_file(const std::string& path);

// A folder that is removed with its contents.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const std::string& path() const { return path_; }
  // Names are relative to the folder. write() makes missing parents.
  void write(const std::string& name, std::string_view text) const;
  std::string read(const std::string& name) const { return read_file(path_ + "/" + name); }
  bool has(const std::string& name) const;

 private:
  std::string path_;
};

}  // namespace gliss::test
