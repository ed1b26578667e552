#include <array>

#include <fmt/core.h>

#include "engine/lower/step.hpp"
#include "engine/npu/disassembler.hpp"
#include "engine/npu/register_values.hpp"

namespace telltale::lower {
namespace {

std::string map_text(const Map& map, std::optional<int32_t> scalar = {}) {
  const std::string point = map.zero_point != 0 ? fmt::format(" zero point {}", map.zero_point) : "";
  if (scalar) return fmt::format("{} {}{}", *scalar, name_of(map.type), point);
  return fmt::format("b{}+{} {}x{}x{} {}{} strides {} {}", map.buffer, map.offset, map.shape.height, map.shape.width,
                     map.shape.depth, name_of(map.type), point, map.stride_y, map.stride_x);
}

std::string step_text(const Step& step) {
  const npu::Arithmetic& arithmetic = step.arithmetic;
  std::string lines =
      fmt::format("  {} {}\n    from {}\n", name_of(arithmetic.kernel), npu::to_text(arithmetic), map_text(step.ifm));
  if (step.reads_ifm2() || arithmetic.second.scalar) {
    lines += fmt::format("    and  {}{}\n", map_text(step.ifm2, arithmetic.second.scalar),
                         arithmetic.second.swapped ? ", as operand A" : "");
  }
  if (step.parameters) {
    const std::array<int32_t, 4>& sizes = step.parameters->filter.sizes;
    lines += fmt::format("    with {}x{}x{}x{} weights\n", sizes[0], sizes[1], sizes[2], sizes[3]);
  }
  return lines + fmt::format("    to   {}\n", map_text(step.ofm));
}

}  // namespace

std::string to_text(const LoweredGraph& graph) {
  static constexpr std::array roles{"constant", "shared", "private", "external"};
  std::string lines;
  for (size_t index = 0; index < graph.buffers.size(); ++index) {
    const Buffer& buffer = graph.buffers[index];
    lines += fmt::format("b{} {}, {} bytes", index, roles[static_cast<size_t>(buffer.role)], buffer.bytes);
    lines += buffer.tensor != TensorId::None ? fmt::format(", t{}\n", index_of(buffer.tensor)) : "\n";
  }
  OpId origin = OpId::None;
  for (const Step& step : graph.steps) {
    if (step.origin != origin) lines += fmt::format("#{}\n", static_cast<int>(origin = step.origin));
    lines += step_text(step);
  }
  return lines;
}

}  // namespace telltale::lower
