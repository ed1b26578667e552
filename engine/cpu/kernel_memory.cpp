#include "engine/cpu/kernel_memory.hpp"

#include "engine/base/error.hpp"
#include "engine/cpu/kernel_table.hpp"
#include "engine/ir/operands.hpp"

namespace telltale::cpu {
namespace {

using Requests = std::vector<int64_t>;

constexpr int64_t word = 4;

int64_t depth_of(const Tensor& tensor) { return tensor.shape.empty() ? 1 : tensor.shape.back(); }
int64_t shape_bytes(const Tensor& tensor) { return word * (1 + tensor.rank()); }

/// A multiplier and a shift for each channel.
Requests channel_scales(OpView op) { return Requests(2, word * depth_of(op.output())); }

Requests fully_connected(OpView op, KernelBuild build) {
  const Tensor& weights = op.input(Operand::Weights);
  Requests requests = weights.quantisation.per_axis() ? channel_scales(op) : Requests();
  const bool constant = weights.constant() && (!op.has_input(Operand::Bias) || op.input(Operand::Bias).constant());
  // Helium sums each row of weights beforehand.
  if (build == KernelBuild::Helium && op.input().type == DataType::Int8 && weights.type == DataType::Int8 && constant &&
      !runs_as_convolution(op))
    requests.push_back(word * depth_of(op.output()));
  return requests;
}

Requests matrix_product(OpView op) {
  constexpr int64_t scaling_bytes = 32;
  constexpr int64_t tensor_bytes = 12;
  Requests requests(is_quantised(op.input().type) ? 1 : 0, scaling_bytes);
  const auto transpose = [&](const Tensor& operand) {
    requests.insert(requests.end(), {tensor_bytes, shape_bytes(operand), operand.byte_size()});
  };
  if (op->as<MatMul>().transpose_left) transpose(op.input());
  if (!op->as<MatMul>().transpose_right) transpose(op.input(Operand::SecondData));
  return requests;
}

/// These kernels keep a window or a table that their options size. It is never larger than a few of their operands.
Requests signal(OpView op, const std::string& code) {
  if (!code.starts_with("Signal") || op->outputs.empty() || !op.has_input(0)) return {};
  const int64_t outputs = op.output().elements();
  if (code == "SignalFilterBank") return {8 * (outputs + 1)};
  if (code == "SignalFilterBankSpectralSubtraction") return {word * outputs};
  // The transform keeps its twiddle factors and a working copy: three values for each point, and a list of factors.
  if (code == "SignalRfft" || code == "SignalIrfft") {
    const int64_t points = std::max(depth_of(op.input()), depth_of(op.output()));
    return {320 + 5 * points * bytes_of(op.input().type) / 2};
  }
  const bool keeps_history =
      code == "SignalFramer" || code == "SignalStacker" || code == "SignalDelay" || code == "SignalOverlapAdd";
  return keeps_history ? Requests{128 + 4 * (op.input().byte_size() + op.output().byte_size())} : Requests();
}

Requests requests_of(OpView op, KernelBuild build) {
  using enum OpKind;
  constexpr int64_t softmax_table_bytes = 1026;
  const DataType type = data_type_of(op);
  const bool cmsis = build != KernelBuild::Reference;
  switch (op->kind) {
    case Conv2d:
    case DepthwiseConv2d: return is_quantised(type) || !cmsis ? channel_scales(op) : Requests();
    case TransposeConv: return channel_scales(op);
    case OpKind::FullyConnected: return fully_connected(op, build);
    case BatchMatMul: return matrix_product(op);
    case SequenceLstm:
      // Each of the eight products has a bias for each cell.
      return Requests(cmsis && is_quantised(type) ? 8 : 0, word * bytes_of(type) * depth_of(op.output()));
    case OpKind::Softmax: return Requests(type == DataType::Int16 ? 2 : 0, softmax_table_bytes);
    case OpKind::Svdf:
      return Requests(build == KernelBuild::Helium && type == DataType::Int8 ? 1 : 0,
                      word * op.input(Operand::Weights).shape.at(0));
    case Custom: return signal(op, kernel_name_of(*op));
    default: return {};
  }
}

}  // namespace

std::vector<int64_t> persistent_requests(OpView op, KernelBuild build) {
  const Kernel* kernel = kernel_of(*op);
  if (kernel == nullptr) return {};
  Requests requests = attempt([&] { return requests_of(op, build); }).value.value_or(Requests());
  if (kernel->copies_shape && !op->outputs.empty()) requests.push_back(shape_bytes(op.output()));
  return requests;
}

}  // namespace telltale::cpu
