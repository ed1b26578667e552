#include "engine/reference/kernels.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "engine/ir/operands.hpp"
#include "engine/reference/call.hpp"
#include "engine/reference/fixed_point.hpp"
#include "engine/reference/tosa.hpp"

namespace telltale::reference {
namespace {

constexpr std::array families{convolution_kernels, binary_kernels,    unary_kernels,         matrix_kernels,
                              pooling_kernels,     layout_kernels,    slicing_kernels,       shape_kernels,
                              conversion_kernels,  reduction_kernels, normalisation_kernels, indexing_kernels,
                              resizing_kernels,    detection_kernels, lstm_kernels,          sums_kernels,
                              svdf_kernels};

const Kernel* kernel_for(OpView op) {
  if (op->outputs.empty()) return nullptr;
  for (const TensorId input : op->inputs) {
    if (input != TensorId::None && op.graph()[input].encoded && !op.graph()[input].sparsity) return nullptr;
  }
  static constexpr Kernel tosa_kernel{OpKind::Other, run_tosa_kernel, movable_types};
  if (has_tosa_kernel(op)) return &tosa_kernel;
  for (const auto family : families) {
    for (const Kernel& kernel : family()) {
      if (kernel.kind == op->kind && op.has_input(kernel.subject) &&
          kernel.types.contains(op.input(kernel.subject).type) && (kernel.accepts == nullptr || kernel.accepts(op)))
        return &kernel;
    }
  }
  return nullptr;
}

struct Bounds {
  float lower;
  float upper;
};

/// TFLite's kernels ignore the fused activations that are not clamps.
std::optional<Bounds> bounds_of(Activation activation) {
  switch (activation) {
    case Activation::Relu: return Bounds{0, std::numeric_limits<float>::infinity()};
    case Activation::Relu6: return Bounds{0, 6};
    case Activation::ReluN1To1: return Bounds{-1, 1};
    case Activation::Relu0To1: return Bounds{0, 1};
    default: return std::nullopt;
  }
}

template <typename Element>
void clamp_codes(Array& array, int64_t lower, int64_t upper) {
  const auto low = static_cast<Element>(std::max(lower, lowest_of(array.type)));
  const auto high = static_cast<Element>(std::min(upper, highest_of(array.type)));
  for (Element& code : array.as<Element>()) code = std::min(std::max(code, low), high);
}

void clamp(Array& array, const Tensor& tensor, Bounds bounds) {
  if (array.type == DataType::Float32) {
    for (float& value : array.as<float>()) value = std::clamp(value, bounds.lower, bounds.upper);
    return;
  }
  const bool scaled = is_quantised_type(array.type) && tensor.quantisation.present();
  const int64_t lower = scaled ? Affine::of(tensor).code(bounds.lower) : to_integer(bounds.lower);
  const int64_t upper = scaled ? Affine::of(tensor).code(bounds.upper) : to_integer(bounds.upper);
  switch (array.type) {
    case DataType::Int8: return clamp_codes<int8_t>(array, lower, upper);
    case DataType::UInt8: return clamp_codes<uint8_t>(array, lower, upper);
    case DataType::Int16: return clamp_codes<int16_t>(array, lower, upper);
    case DataType::Int32: return clamp_codes<int32_t>(array, lower, upper);
    case DataType::Int64: return clamp_codes<int64_t>(array, lower, upper);
    default: throw Error(text("engine", "A tensor of type {type} cannot have an activation.")(name_of(array.type)));
  }
}

void look_up(Array& array, const Lookup& lookup, DataType type) {
  require(is_8_bit(array.type) && bits_of(type) == 8, text("engine", "A LUT maps 8 bits to 8 bits."));
  const unsigned lowest_byte = array.type == DataType::Int8 ? 0x80 : 0;
  for (uint8_t& byte : array.bytes) byte = lookup.entries[byte ^ lowest_byte];
  array.type = type;
}

Outputs run_with_fused_steps(const Call& call) {
  const OpView op = call.op;
  const Kernel* kernel = kernel_for(op);
  Outputs outputs = kernel->run(call);
  require(outputs.arrays.size() == op->outputs.size() + state_inputs(*op).size(),
          text("engine", "It has the wrong number of outputs."));

  Array& first = outputs.arrays[0];
  const std::optional<Bounds> bounds = outputs.arrays.size() == 1 ? bounds_of(op->activation) : std::nullopt;
  // A table on its own is the operator's whole work, so its clamp comes after it.
  const bool only_table = op->kind == OpKind::Table;
  if (bounds && !only_table) clamp(first, op.result(), *bounds);
  if (op->lookup) look_up(first, *op->lookup, op.output().type);
  if (bounds && only_table) clamp(first, op.output(), *bounds);
  return outputs;
}

void check_input(const Call& call, size_t position) {
  const Array& array = call[position];
  check_shape(array.shape);
  ensure(call.op.has_input(position), "an omitted input has no array");
  const DataType type = call.op.input(position).type;
  if (array.type != type || std::ssize(array.bytes) < (array.elements() * bits_of(type) + 7) / 8) {
    throw Error(text("engine", "Its input {position} does not hold {shape} values of type {type}.")(
        position, to_string(array.shape), name_of(type)));
  }
  ensure(bits_of(type) < 8 || std::ssize(array.bytes) == array.elements() * bytes_of(type), "no bytes are to spare");
}

std::string title_of(OpView op) {
  return op->source && !op->source->custom_code.empty() ? op->source->custom_code : std::string(op->type());
}

Error no_kernel(OpView op) {
  std::string types;
  for (const TensorId input : op->inputs) {
    if (input == TensorId::None) continue;
    const std::string name(name_of(op.graph()[input].type));
    if ((", " + types + ", ").find(", " + name + ", ") == std::string::npos)
      types += (types.empty() ? "" : ", ") + name;
  }
  return cannot_run(op, text("engine", "There is no reference kernel for it with these inputs: {types}.")(types));
}

}  // namespace

Error cannot_run(OpView op, const Message& cause) {
  return Error(text("engine", "{type} \"{name}\" cannot run. {cause}")(title_of(op), op.name(), cause));
}

float activate(Activation activation, float value) {
  if (activation == Activation::Tanh) return std::tanh(value);
  if (activation == Activation::SignBit) return std::signbit(value) ? 1 : 0;
  const std::optional<Bounds> bounds = bounds_of(activation);
  return bounds ? std::clamp(value, bounds->lower, bounds->upper) : value;
}

bool has_kernels(OpKind kind) {
  return std::ranges::any_of(families,
                             [=](auto family) { return std::ranges::count(family(), kind, &Kernel::kind) > 0; });
}

bool can_evaluate(OpView op) { return kernel_for(op) != nullptr; }

std::vector<Array> evaluate(OpView op, std::span<const Array* const> inputs, const Job& job) {
  if (!can_evaluate(op)) throw no_kernel(op);
  const Call call{op, inputs, job};
  try {
    for (size_t position = 0; position < call.inputs.size(); ++position) {
      if (call.has(position)) check_input(call, position);
    }
    std::vector<Array> outputs = run_with_fused_steps(call).arrays;
    for (size_t position = 0; position < op->outputs.size(); ++position) {
      const DataType declared = op.output(position).type;
      if (outputs[position].type != declared) {
        throw Error(text("engine", "It computes {computed}, but its output is {declared}.")(
            name_of(outputs[position].type), name_of(declared)));
      }
    }
    return outputs;
  } catch (const InternalError&) {
    throw;
  } catch (const Error& error) {
    throw cannot_run(op, error.message());
  }
}

}  // namespace telltale::reference
