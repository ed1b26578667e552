#include <algorithm>

#include "engine/analysis/back_end.hpp"
#include "engine/lower/step.hpp"
#include "engine/npu/register_values.hpp"

namespace telltale {
namespace {

using npu::Kernel;

Message work_of(const npu::Arithmetic& arithmetic) {
  const Size taps = arithmetic.window.taps;
  const std::string window = std::to_string(taps.height) + 'x' + std::to_string(taps.width);
  switch (arithmetic.kernel) {
    case Kernel::Convolution: return text("engine", "Convolves with a {window} kernel.")(window);
    case Kernel::Depthwise: return text("engine", "Convolves each channel with a {window} kernel.")(window);
    case Kernel::MaxPool: return text("engine", "Takes the maximum of each {window} window.")(window);
    case Kernel::MinPool: return text("engine", "Takes the minimum of each {window} window.")(window);
    case Kernel::AveragePool:
    case Kernel::SumPool:
      if (taps == Size{}) return text("engine", "Copies the values, and rescales them if their scale changes.");
      return text("engine", "Sums and scales each {window} window.")(window);
    case Kernel::ReduceSum: return text("engine", "Sums over the channels.");
    case Kernel::ArgMaxX:
    case Kernel::ArgMaxY: return text("engine", "Finds the position of the maximum.");
    case Kernel::MatMul: return text("engine", "Multiplies two matrices.");
    case Kernel::Accumulators: return text("engine", "Rescales or rearranges 32-bit values.");
    case Kernel::ResizeBilinear:
    case Kernel::ResizeNearest: return text("engine", "Resizes the feature map.");
    case Kernel::Gather:
    case Kernel::Scatter: return text("engine", "Copies rows by their indices, with the DMA.");
    case Kernel::LeakyRelu: return text("engine", "Scales the negative values.");
    case Kernel::Absolute: return text("engine", "Takes the absolute values.");
    case Kernel::LeadingZeros: return text("engine", "Counts the leading zeros.");
    case Kernel::Multiply: return text("engine", "Multiplies element by element.");
    case Kernel::Add: return text("engine", "Adds element by element.");
    case Kernel::Subtract: return text("engine", "Subtracts element by element.");
    case Kernel::Divide: return text("engine", "Divides element by element.");
    case Kernel::Minimum: return text("engine", "Takes the smaller of two values.");
    case Kernel::Maximum: return text("engine", "Takes the larger of two values.");
    case Kernel::ShiftRight:
    case Kernel::ShiftLeft:
    case Kernel::LogicalShiftRight: return text("engine", "Shifts each value.");
    case Kernel::Equal:
    case Kernel::NotEqual:
    case Kernel::GreaterEqual:
    case Kernel::Greater: return text("engine", "Compares element by element.");
    default: return text("engine", "Combines the bits of each value.");
  }
}

bool uses_lut(const lower::Step& step) { return step.arithmetic.output.function != npu::Function::None; }

Message sentence_of(const lower::Step& step) {
  if (*step.purpose.source != '\0') return step.purpose;
  const Message work = work_of(step.arithmetic);
  return uses_lut(step) ? text("engine", "{work} A LUT then maps each result.")(work) : work;
}

}  // namespace

std::vector<RecipeStep> recipe_of(const ModelAnalysis& model, OpId uid) {
  const auto layer = model.optimised.find(uid);
  if (layer == model.optimised.end() || model.analysis() == nullptr || !model.analysis()->lowered) return {};
  std::vector<RecipeStep> recipe;
  std::vector<std::vector<std::string>> kernels;
  // A recipe repeats itself for each stripe or row, so steps that say the same are shown once.
  std::map<std::string, size_t> by_sentence;
  std::map<size_t, size_t> writers;
  for (const lower::Step& step : model.analysis()->lowered->at(layer->second.subgraph).steps) {
    if (step.origin != uid) continue;
    const Message sentence = sentence_of(step);
    const size_t index = by_sentence.try_emplace(sentence.str(), recipe.size()).first->second;
    if (index == recipe.size()) {
      recipe.push_back({.sentence = sentence});
      kernels.emplace_back();
    }
    RecipeStep& entry = recipe[index];
    ++entry.count;
    entry.shape = step.ofm.shape;
    entry.type = step.ofm.type;
    const std::string kernel = std::string(name_of(step.arithmetic.kernel)) + (uses_lut(step) ? " + LUT" : "");
    if (std::ranges::count(kernels[index], kernel) == 0) {
      entry.kernels += (entry.kernels.empty() ? "" : ", ") + kernel;
      kernels[index].push_back(kernel);
    }
    for (const lower::Map* input : {&step.ifm, step.reads_ifm2() ? &step.ifm2 : &step.ifm}) {
      const auto writer = writers.find(input->buffer);
      if (writer != writers.end() && writer->second < index && std::ranges::count(entry.inputs, writer->second) == 0)
        entry.inputs.push_back(writer->second);
    }
    writers[step.ofm.buffer] = index;
  }
  return recipe;
}

}  // namespace telltale
