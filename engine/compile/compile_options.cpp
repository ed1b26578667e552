#include "engine/compile/compile_options.hpp"

#include <fmt/format.h>

#include "engine/compile/target_options.hpp"

namespace telltale {

std::vector<std::string> option_words(const CompileOptions& options) {
  std::vector<std::string> words;
  const auto add = [&](const std::string& name, const std::string& value) {
    if (!value.empty()) words.insert(words.end(), {name, value});
  };
  for (const TargetOption& option : target_options()) {
    const std::string name = std::string("--") + option.name;
    for (const std::string& value : option.write(options))
      option.is_switch() ? words.push_back(name) : add(name, value);
  }
  if (options.target.cpu_only) words.emplace_back("--cpu-only");
  std::vector<int> pins;
  for (const OpId uid : options.pinned_to_cpu) pins.push_back(static_cast<int>(uid));
  add("--pin-to-cpu", fmt::to_string(fmt::join(pins, ",")));
  add("--ignore-ops", fmt::to_string(fmt::join(options.ignored_types, ",")));
  add("--disable-pass", fmt::to_string(fmt::join(options.disabled_passes, ",")));
  const OutputOptions& output = options.output;
  if (output.payload != OutputOptions::Payload::Cop1) add("--cop-format", "COP2");
  if (output.payload == OutputOptions::Payload::Cop2WithSeparateIo) words.emplace_back("--separate-io-regions");
  if (output.tensor_alignment != OutputOptions().tensor_alignment)
    add("--cpu-tensor-alignment", std::to_string(output.tensor_alignment));
  return words;
}

}  // namespace telltale
