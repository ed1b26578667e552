#include <algorithm>
#include <cctype>
#include <cmath>

#include <fmt/format.h>

#include "engine/cpu/scratch.hpp"
#include "engine/export/firmware/sources.hpp"
#include "engine/formats/escape.hpp"

namespace telltale::firmware {
namespace {

/// With a data cache, the driver cleans and invalidates whole regions, so their bases must lie on a cache line.
constexpr int32_t cache_line_bytes = 32;

std::string upper(std::string words) {
  std::ranges::transform(words, words.begin(), [](unsigned char letter) { return std::toupper(letter); });
  return words;
}

std::string float_literal(float value) { return fmt::format("{:.8e}f", std::isfinite(value) ? value : 0.0F); }

/// The enumerator of TfLiteType.
std::string runtime_type(DataType type) {
  std::string name(name_of(type));
  const size_t capitals = name.starts_with("uint") || name.starts_with("bfloat") ? 2 : 1;
  return "kTfLite" + upper(name.substr(0, capitals)) + name.substr(capitals);
}

std::string describe_ends(const std::string& prefix, const Graph& graph, const std::vector<TensorId>& ids) {
  std::string lines = fmt::format("\n#define {}_COUNT {}\n", prefix, ids.size());
  for (size_t position = 0; position < ids.size(); ++position) {
    const Tensor& tensor = graph[ids[position]];
    const auto define = [&](std::string_view key, const std::string& value) {
      lines += fmt::format("#define {}_{}_{} {}\n", prefix, position, key, value);
    };
    lines += '\n';
    define("NAME", escape_c(tensor.name));
    define("TYPE", runtime_type(tensor.type));
    define("RANK", std::to_string(tensor.rank()));
    define("SHAPE", fmt::format("{{{}}}", fmt::join(with_rank(tensor.shape, 1), ", ")));
    define("BYTES", std::to_string(tensor.byte_size()));
    const Quantisation& quantisation = tensor.quantisation;
    if (quantisation.per_axis()) {
      std::vector<std::string> scales;
      for (const float scale : quantisation.scales) scales.push_back(float_literal(scale));
      define("QUANTISED_AXIS", std::to_string(quantisation.axis));
      define("SCALES", fmt::format("{{{}}}", fmt::join(scales, ", ")));
      define("ZERO_POINTS", fmt::format("{{{}}}", fmt::join(quantisation.zero_points, ", ")));
    } else if (quantisation.present()) {
      define("SCALE", float_literal(tensor.scale()));
      define("ZERO_POINT", fmt::format("({})", tensor.zero_point()));
    }
  }
  return lines;
}

/// The macros are set where the driver is built. A build that also shows them to this header has them checked.
std::string port_checks(const Subject& subject) {
  std::vector<std::pair<std::string, int>> ports{{"NPU_QCONFIG", queue_port_value(subject.target)}};
  for (const Region region : {Region::Constants, Region::Arena, Region::Cache})
    ports.emplace_back(fmt::format("NPU_REGIONCFG_{}", static_cast<int>(region)),
                       region_port_value(subject.target, region));
  std::string lines;
  for (const auto& [name, value] : ports) lines += fmt::format("#define {}_{} {}\n", subject.macro(), name, value);
  // Without a dedicated cache, no command names region 2.
  if (subject.sizes.cache_bytes == 0) ports.pop_back();
  lines += fmt::format("#ifndef {}_ANY_NPU_PORTS\n", subject.macro());
  for (const auto& [name, value] : ports) {
    lines += fmt::format(
        "#if defined({0}) && ({0} >= 2) != ({1}_{0} >= 2)\n#error \"{0} selects the wrong port for this model: use "
        "{2}.\"\n#endif\n",
        name, subject.macro(), value);
  }
  return lines + "#endif\n";
}

void append_byte_list(std::string& source, ByteSpan bytes) {
  constexpr std::string_view digits = "0123456789abcdef";
  source.reserve(source.size() + bytes.size() * 7 + 16);
  source += bytes.empty() ? "{0" : "{";
  for (size_t index = 0; index < bytes.size(); ++index) {
    source += index % 16 == 0 ? "\n    0x" : " 0x";
    for (const char letter : {digits[bytes[index] / 16], digits[bytes[index] % 16], ','}) source += letter;
  }
  source += "\n}";
}

}  // namespace

int region_port_value(const Target& target, Region region) {
  // These are the values that the driver's own defaults use.
  return target.port_of(region) == 1 ? 3 : region == Region::Cache ? 1 : 0;
}

int queue_port_value(const Target& target) { return 2 * target.port_of(Region::Constants); }

std::string Subject::macro() const { return upper(symbol); }

std::string identifier_from(std::string_view words) {
  std::string name;
  bool gap = false;
  for (const unsigned char letter : words) {
    const bool usable = letter < 0x80 && std::isalnum(letter) != 0;
    if (usable && gap && !name.empty()) name += '_';
    if (usable) name += static_cast<char>(letter);
    gap = !usable;
  }
  return name.empty() ? "network" : std::isdigit(name.front()) != 0 ? "network_" + name : name;
}

std::string byte_list(ByteSpan bytes) {
  std::string list;
  append_byte_list(list, bytes);
  return list;
}

std::string model_header(const Subject& subject) {
  const Graph& graph = subject.compiled.graphs.front();
  const std::string macro = subject.macro();
  return fmt::format(
      R"(/* Written by Telltale. */
#ifndef {M}_MODEL_H
#define {M}_MODEL_H

#include <stdint.h>

/* The driver of any other NPU refuses the model. */
#define {M}_ACCELERATOR {accelerator}
#define {M}_SYSTEM_CONFIG {system}
#define {M}_MEMORY_MODE {mode}

#define {M}_MODEL_BYTES {bytes}

/* The tensor arena, for TFLite Micro on a 32-bit target with {kernels}.
 * It holds what loading needs, which MicroInterpreter::arena_used_bytes() leaves out. */
#define {M}_ARENA_PLANNED_BYTES {planned}
#ifndef {M}_ARENA_OVERHEAD_BYTES
#define {M}_ARENA_OVERHEAD_BYTES {overhead}
#endif
#define {M}_ARENA_BYTES ({M}_ARENA_PLANNED_BYTES + {M}_ARENA_OVERHEAD_BYTES)
#define {M}_ARENA_ALIGNMENT {alignment}

/* Unless it is 0, give ethosu_init() a fast memory of this size. Without it the results are wrong, with no error. */
#define {M}_CACHE_BYTES {cache}
#define {M}_CACHE_ALIGNMENT {line}

/* Build the driver with these values. 0 and 1 select the SRAM port, and 2 and 3 the external one.
 * Define {M}_ANY_NPU_PORTS if both ports reach every memory. */
{ports}
/* real = SCALE * (code - ZERO_POINT). A TYPE is a TfLiteType. An inference overwrites the inputs. */{inputs}{outputs}
#ifdef __cplusplus
extern "C" {{
#endif

extern const uint8_t {symbol}_model[{M}_MODEL_BYTES];

#ifdef __cplusplus
}}
#endif

#endif
)",
      fmt::arg("M", macro), fmt::arg("symbol", subject.symbol),
      fmt::arg("accelerator", escape_c(subject.target.accelerator->name)),
      fmt::arg("system", escape_c(subject.target.system.name)), fmt::arg("mode", escape_c(subject.target.mode.name)),
      fmt::arg("bytes", subject.compiled.file.size()), fmt::arg("planned", subject.sizes.planned_arena_bytes),
      fmt::arg("overhead", subject.sizes.runtime_overhead_bytes),
      fmt::arg("alignment", std::max(subject.arena_alignment, cache_line_bytes)), fmt::arg("line", cache_line_bytes),
      fmt::arg("kernels", title_of(cpu::kernel_build_of(subject.target.cpu)).source),
      fmt::arg("ports", port_checks(subject)), fmt::arg("cache", subject.sizes.cache_bytes),
      fmt::arg("inputs", describe_ends(macro + "_INPUT", graph, graph.inputs)),
      fmt::arg("outputs", describe_ends(macro + "_OUTPUT", graph, graph.outputs)));
}

std::string model_source(const Subject& subject) {
  std::string source = fmt::format(R"(/* Written by Telltale. */
#include "{symbol}_model.h"

/* The NPU reads the array in place, so its section must be in a memory that the NPU can reach. */
#ifndef {M}_MODEL_SECTION
#define {M}_MODEL_SECTION {section}
#endif

__attribute__((aligned({line}), section({M}_MODEL_SECTION)))
const uint8_t {symbol}_model[{M}_MODEL_BYTES] = )",
                                   fmt::arg("M", subject.macro()), fmt::arg("symbol", subject.symbol),
                                   fmt::arg("line", cache_line_bytes), fmt::arg("section", escape_c(subject.section)));
  // The array is six times as large as the model, so it is never copied.
  append_byte_list(source, subject.compiled.file.span());
  source += ";\n";
  return source;
}

}  // namespace telltale::firmware
