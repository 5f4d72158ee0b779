// libFuzzer's changes to bytes seldom leave a shader that compiles, and only one that compiles
// reaches the lowering and the passes. So half of all changes move whole words or lines instead.
#include <algorithm>
#include <cctype>
#include <cstdint>
#include <random>
#include <string>
#include <string_view>

extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t max_size);

namespace gliss::test {
namespace {

using BelongsTo = bool (*)(unsigned char);

bool belongs_to_word(unsigned char byte) { return std::isalnum(byte) != 0 || byte == '_'; }
bool belongs_to_line(unsigned char byte) { return byte != '\n'; }

// A longest run of bytes that belong together, at or after a random place. May be empty.
std::string_view random_run(std::string_view text, BelongsTo belongs, std::minstd_rand& random) {
  const auto inside = std::find_if(text.begin() + random() % text.size(), text.end(), belongs);
  const auto first = std::find_if_not(std::reverse_iterator(inside), text.rend(), belongs).base();
  return {first, std::find_if_not(inside, text.end(), belongs)};
}

std::string with_run_changed(std::string_view text, std::minstd_rand& random) {
  const BelongsTo belongs = random() % 4 == 0 ? belongs_to_line : belongs_to_word;
  const std::string_view old_run = random_run(text, belongs, random);
  std::string new_run(random_run(text, belongs, random));
  switch (random() % 6) {
    case 0:
      new_run.clear();
      break;
    case 1:
      new_run.append(" ").append(old_run);
      break;
    default:
      break;
  }
  return std::string(text).replace(old_run.data() - text.data(), old_run.size(), new_run);
}

}  // namespace
}  // namespace gliss::test

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t max_size,
                                          unsigned seed) {
  std::minstd_rand random(seed);
  if (size == 0 || random() % 2 == 0) {
    return LLVMFuzzerMutate(data, size, max_size);
  }
  const std::string changed =
      gliss::test::with_run_changed({reinterpret_cast<const char*>(data), size}, random);
  size = std::min(changed.size(), max_size);
  std::copy_n(changed.begin(), size, data);
  return size;
}
