#include "engine/simulate/workload.hpp"

#include <algorithm>

#include "engine/base/error.hpp"

namespace telltale::simulate {
namespace {

constexpr double most_effort = 0x1p38;
constexpr double most_elements = 0x1p27;
constexpr double most_pixels = 0x1p24;

constexpr double most_branches = 0x1p18;
constexpr double most_commands = 0x1p21;
constexpr double effort_per_element = 16;
constexpr double effort_per_pixel = 128;
constexpr double effort_per_tap = 16;

double input_pixels(const KernelOperation& op) {
  if (is_resize(op.arithmetic.kernel))
    return static_cast<double>(op.arithmetic.resize[0].inputs) * op.arithmetic.resize[1].inputs;
  const auto side = [](const Axis& axis) { return static_cast<double>(std::max(axis.extent(), axis.outputs)); };
  return side(vertical(op)) * side(horizontal(op));
}

[[noreturn]] void refuse() {
  throw Error(text("engine", "The command stream asks for more work than the simulator takes on."));
}

}  // namespace

double effort_of(const KernelOperation& op) {
  const double outputs = static_cast<double>(op.shape.volume());
  const double taps = static_cast<double>(op.arithmetic.window.taps.area());
  const double products = outputs * (mixes_channels(op.arithmetic.kernel) ? op.ifm_depth : 4);
  return taps * (products + effort_per_tap * op.shape.height * op.shape.width) + effort_per_element * outputs +
         input_pixels(op) * (effort_per_pixel + op.ifm_depth);
}

void Workload::add(const KernelOperation& op) {
  if (input_pixels(op) > most_pixels || input_pixels(op) * op.ifm_depth > most_elements ||
      static_cast<double>(std::max(op.shape.volume(), second_input_extent(op).volume())) > most_elements) {
    refuse();
  }
  spend(effort_of(op));
}

void Workload::add(const npu::DmaTransfer& transfer) {
  const double rows = static_cast<double>(transfer.rows) * transfer.planes;
  if (rows > most_pixels) refuse();
  spend(transfer.bytes() + rows * effort_per_pixel);
}

// Enough that an empty loop, too, is given up on within seconds.
void Workload::add(const npu::Branch& /*branch*/) { spend(most_effort / most_branches); }

void Workload::spend(double effort) {
  effort_ += std::max(effort, most_effort / most_commands);
  if (effort_ > most_effort) refuse();
}

}  // namespace telltale::simulate
