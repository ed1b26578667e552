// The program `fuzz`. TELLTALE_FUZZ names the target, and the last argument is the folder of inputs: if that does not
// exist, it is made and seeded.

#include <algorithm>
#include <array>
#include <cstdlib>
#include <filesystem>
#include <random>

#include <fmt/core.h>

#include "engine/base/files.hpp"
#include "tests/fuzz/targets.hpp"

namespace {

const telltale::test::FuzzTarget* target = nullptr;

}  // namespace

extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
  const char* name = std::getenv("TELLTALE_FUZZ");
  for (const telltale::test::FuzzTarget& candidate : telltale::test::fuzz_targets()) {
    if (name == nullptr) fmt::print("{}\n", candidate.name);
    if (name != nullptr && candidate.name == name) target = &candidate;
  }
  if (name == nullptr) std::exit(0);
  if (target == nullptr) {
    fmt::print(stderr, "There is no fuzz target named \"{}\".\n", name);
    std::exit(2);
  }
  const std::string folder = (*arguments)[*count - 1];
  if (!folder.starts_with('-') && !std::filesystem::exists(folder)) {
    for (int index = 0; const telltale::Bytes& seed : target->seeds())
      telltale::write_file(fmt::format("{}/seed-{}", folder, index++), seed.span());
  }
  return 0;
}

extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t capacity);

/// Inserting or removing a byte ruins a flatbuffer, so half of the changes are to one aligned word.
extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t capacity, unsigned seed) {
  std::minstd_rand random(seed);
  if (size < 4 || random() % 2 == 0) return LLVMFuzzerMutate(data, size, capacity);
  const auto any_word = [&] { return data + random() % (size / 4) * 4; };
  uint8_t* word = any_word();
  const auto old = telltale::load<uint32_t>(word);
  const std::array<uint32_t, 8> values{old + 1,
                                       old - 1,
                                       2 * old,
                                       -old,
                                       old ^ 1U << random() % 32,
                                       static_cast<uint32_t>(random() % 10),
                                       (1U << random() % 32) - (old & 1),
                                       telltale::load<uint32_t>(any_word())};
  telltale::store(word, values[random() % values.size()]);
  return size;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const std::string fault = fault_on(*target, std::vector<uint8_t>(data, data + size));
  if (fault.empty()) return 0;
  fmt::print(stderr, "Finding: {}\n", fault);
  std::abort();
}
