#include "engine/cpu/support.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "engine/base/error.hpp"
#include "engine/cpu/kernel_faults.hpp"
#include "engine/cpu/kernel_rules.hpp"
#include "engine/formats/csv.hpp"
#include "engine/ir/geometry.hpp"
#include "engine/ir/operands.hpp"

namespace telltale {
namespace {

using cpu::data_type_of;

/// One of the tables in resources/cpu, by version, kind and operator, as far as it has those columns.
class KernelTable {
 public:
  explicit KernelTable(std::string_view contents) : csv_(read_csv(contents)) {
    for (const CsvTable::Row& row : csv_.rows)
      rows_[{csv_.words(row, "version"), csv_.words(row, "kind") == "custom", csv_.words(row, "operator")}] = &row;
  }

  /// Nothing if the operator has no row.
  std::optional<std::string> cell(const Operator& op, std::string_view column, const std::string& version = "") const {
    const auto found = rows_.find({version, op.kind == OpKind::Custom, kernel_name_of(op)});
    return found == rows_.end() ? std::nullopt : std::optional(csv_.words(*found->second, column));
  }

  std::vector<std::string> versions() const {
    std::vector<std::string> all;
    for (const auto& [key, row] : rows_) {
      if (all.empty() || all.back() != std::get<0>(key)) all.push_back(std::get<0>(key));
    }
    return all;
  }

 private:
  CsvTable csv_;
  std::map<std::tuple<std::string, bool, std::string>, const CsvTable::Row*> rows_;
};

const KernelTable& tflm_table() {
  static const KernelTable table(
#include "tflm-ops.inc"
  );
  return table;
}

const KernelTable& armnn_table() {
  static const KernelTable table(
#include "armnn-delegate-ops.inc"
  );
  return table;
}

const KernelTable& xnnpack_table() {
  static const KernelTable table(
#include "xnnpack-ops.inc"
  );
  return table;
}

bool holds(const std::vector<std::string>& names, std::string_view name) {
  return std::ranges::find(names, name) != names.end();
}

CpuVerdict unknown_custom(const Operator& op, const CpuTarget& target) {
  const std::string code = kernel_name_of(op);
  if (!code.starts_with("Flex"))
    return {CpuSupport::Custom,
            text("engine", "{runtime} does not know the custom operator \"{code}\".")(target.title(), code)};
  return {CpuSupport::Flex,
          (target.runtime == CpuRuntime::Tflm
               ? text("engine", "\"{code}\" is a TensorFlow (Flex) operator, which TFLite Micro cannot run.")
               : text("engine", "\"{code}\" is a TensorFlow (Flex) operator, which needs the Flex delegate."))(code)};
}

CpuVerdict tflm_verdict(OpView op, const CpuTarget& target) {
  const std::optional<std::string> optimised = tflm_table().cell(*op, "cmsis_nn_types");
  if (!optimised && op->kind == OpKind::Custom) return unknown_custom(*op, target);
  if (!optimised) return {CpuSupport::NoKernel, text("engine", "TFLite Micro has no kernel for {type}.")(op->type())};
  if (op.has_input(Operand::Weights) && is_float(data_type_of(op)) && is_integer(op.input(Operand::Weights).type)) {
    return {CpuSupport::NoKernel,
            text("engine", "TFLite Micro refuses {type} with float data and quantised weights.")(op->type())};
  }
  if (const Message refusal = cpu::refusal_of(op, target.kernels); !refusal.empty())
    return {CpuSupport::Refused, refusal};
  if (const Message fault = cpu::known_fault_of(op, target.kernels); !fault.empty())
    return {CpuSupport::WrongResult, fault};
  if (target.kernels == cpu::KernelBuild::Reference)
    return {CpuSupport::Reference, text("engine", "TFLite Micro has a reference kernel.")};
  const std::string_view type = name_of(data_type_of(op));
  if (!holds(split_words(*optimised), type))
    return {CpuSupport::Reference,
            text("engine", "TFLite Micro has a reference kernel, which CMSIS-NN does not speed up.")};
  if (is_one_of(op->kind, {OpKind::Add, OpKind::Mul}) &&
      with_rank(op.input().shape, 6) != with_rank(op.input(Operand::SecondData).shape, 6)) {
    return {CpuSupport::Reference,
            text("engine", "TFLite Micro has a kernel, but CMSIS-NN does not speed it up when it broadcasts.")};
  }
  return {CpuSupport::Accelerated,
          text("engine", "TFLite Micro has a kernel, and CMSIS-NN speeds it up for {type}.")(type)};
}

CpuVerdict tflite_verdict(OpView op, const CpuTarget& target) {
  if (op->kind == OpKind::Custom && kernel_name_of(*op) != "TFLite_Detection_PostProcess")
    return unknown_custom(*op, target);
  return {CpuSupport::Reference, text("engine", "TFLite has a kernel.")};
}

std::string fused_activation_of(const Operator& op) {
  // The reader keeps the options of an operator that the engine does not know as words only.
  if (op.kind == OpKind::Other && op.source) {
    const auto option = std::ranges::find(op.source->options, "activation", &Option::name);
    if (option != op.source->options.end()) return option->value;
  }
  return std::string(name_of(op.activation));
}

CpuVerdict unsupported_operator(const Operator& op, const CpuTarget& target) {
  if (op.kind == OpKind::Custom) return unknown_custom(op, target);
  return {CpuSupport::UnsupportedOperator,
          text("engine", "{runtime} does not support {type}.")(target.title(), op.type())};
}

/// With no `allowed` activations, any is.
CpuVerdict activation_verdict(const Operator& op, const CpuTarget& target, std::vector<std::string> allowed) {
  const std::string used = fused_activation_of(op);
  if (allowed.empty() || holds(allowed, used))
    return {CpuSupport::Accelerated, text("engine", "{runtime} supports it.")(target.title())};
  return {CpuSupport::UnsupportedActivation,
          text("engine", "{runtime} does not support {type} with the fused activation {used}; it supports {allowed}.")(
              target.title(), op.type(), used, fmt::to_string(fmt::join(allowed, ", "))),
          allowed};
}

std::string version_of(const CpuTarget& target) {
  const std::vector<std::string> versions = armnn_versions();
  if (target.armnn_version.empty()) return versions.back();
  if (holds(versions, target.armnn_version)) return target.armnn_version;
  throw Error(text("engine", "There is no table for Arm NN {version}; the choices are {versions}.")(
      target.armnn_version, fmt::to_string(fmt::join(versions, ", "))));
}

CpuVerdict armnn_verdict(OpView op, const CpuTarget& target) {
  const std::optional<std::string> allowed = armnn_table().cell(*op, "fused_activations", version_of(target));
  if (!allowed) return unsupported_operator(*op, target);
  return activation_verdict(*op, target, split_words(*allowed == "any" ? "" : *allowed));
}

bool xnnpack_takes_type(OpView op) {
  const auto cell = [&](const std::string& column) { return xnnpack_table().cell(*op, column).value_or(""); };
  const DataType type = op->kind == OpKind::Quantize ? op.output().type : data_type_of(op);
  if (type == DataType::Float32) return cell("documented_float32") == "yes";
  // Some operators were seen to be delegated although the notes do not list them.
  return is_8_bit(type) && (cell("documented_8bit") == "yes" || cell(std::string(name_of(type)) + "_delegated") != "0");
}

bool averages_over_plane(OpView op) {
  const Result<std::vector<bool>> axes = attempt([&] { return named_axes(op); });
  return axes && axes->size() == 4 && !(*axes)[0] && (*axes)[2] && !(*axes)[3];
}

/// The documented condition that the operator fails, if any.
std::optional<Text> xnnpack_condition(OpView op) {
  const auto varies = [&](TensorId id) { return id != TensorId::None && !op.graph()[id].constant(); };
  // Float weights are often kept as float16 and expanded by a DEQUANTIZE, which the delegate works out beforehand.
  const auto is_computed = [&](TensorId id) {
    return varies(id) && std::ranges::none_of(op.graph().operators, [&](const OperatorPtr& other) {
             return other->kind == OpKind::Dequantize && other->outputs.front() == id && !varies(other->input(0));
           });
  };
  if (is_computed(weights_of(*op)) || is_computed(bias_of(*op))) return text("engine", "constant weights and bias");
  if (is_one_of(op->kind, {OpKind::Conv2d, OpKind::DepthwiseConv2d}) && bias_of(*op) == TensorId::None)
    return text("engine", "a bias");
  if (std::ranges::any_of(parameter_inputs(*op), varies)) return text("engine", "constant sizes, axes and amounts");
  const size_t parts = op->kind == OpKind::Concatenation ? op->inputs.size()
                       : op->kind == OpKind::Split       ? op->outputs.size()
                                                         : 2;
  if (parts < 2 || parts > 4) return text("engine", "2 to 4 parts");
  if (op->kind == OpKind::Mean && !averages_over_plane(op))
    return text("engine", "4 axes, averaged over the width or the plane");
  if (op->is(Trait::Pools) && op->as<Pool>().kernel == Size() && op->as<Pool>().stride != Size())
    return text("engine", "a stride of 1 if the kernel is 1x1");
  if (op->kind == OpKind::Softmax && op->as<Softmax>().beta != 1) return text("engine", "a beta of 1");
  if (op->kind != OpKind::StridedSlice) return std::nullopt;
  const auto slice = op->as<StridedSlice>();
  const bool plain =
      (slice.ellipsis_mask | slice.new_axis_mask | slice.shrink_axis_mask) == 0 &&
      std::ranges::all_of(integers_of(op.input(Operand::Strides)), [](int64_t step) { return step == 1; });
  return plain ? std::nullopt : std::optional(text("engine", "strides of 1, and no axis added or dropped"));
}

CpuVerdict xnnpack_verdict(OpView op, const CpuTarget& target) {
  if (!xnnpack_table().cell(*op, "operator")) return unsupported_operator(*op, target);
  const bool expands_constant = op->kind == OpKind::Dequantize && op.input().constant();
  if (!expands_constant && !xnnpack_takes_type(op)) {
    return {CpuSupport::UnsupportedParameters,
            text("engine", "XNNPACK does not support {type} on {data}.")(op->type(), name_of(data_type_of(op)))};
  }
  if (const std::optional<Text> condition = xnnpack_condition(op)) {
    return {CpuSupport::UnsupportedParameters,
            text("engine", "XNNPACK supports {type} only with {condition}.")(op->type(), *condition)};
  }
  return activation_verdict(*op, target, {"NONE", "RELU", "RELU6", "RELU_N1_TO_1"});
}

}  // namespace

std::string CpuTarget::title() const {
  if (runtime == CpuRuntime::ArmNn) return "Arm NN " + version_of(*this);
  return runtime == CpuRuntime::Tflm ? "TFLite Micro" : runtime == CpuRuntime::Tflite ? "TFLite" : "XNNPACK";
}

CpuTarget CpuTarget::on(const Cpu& processor) const {
  return {runtime == CpuRuntime::Tflm && processor.runs_linux() ? CpuRuntime::Tflite : runtime, armnn_version,
          cpu::kernel_build_of(processor)};
}

std::string_view name_of(CpuRuntime runtime) {
  return std::array{"tflm", "armnn", "xnnpack", "tflite"}[static_cast<size_t>(runtime)];
}

std::string_view name_of(CpuSupport support) {
  return std::array{"accelerated",
                    "reference",
                    "no-kernel",
                    "unsupported-operator",
                    "unsupported-activation",
                    "unsupported-parameters",
                    "custom",
                    "flex",
                    "refused",
                    "wrong-result"}[static_cast<size_t>(support)];
}

std::vector<std::string> armnn_versions() {
  static const std::vector<std::string> versions = armnn_table().versions();
  return versions;
}

CpuVerdict cpu_verdict(OpView op, const CpuTarget& target) {
  switch (target.runtime) {
    case CpuRuntime::ArmNn: return armnn_verdict(op, target);
    case CpuRuntime::Xnnpack: return xnnpack_verdict(op, target);
    case CpuRuntime::Tflite: return tflite_verdict(op, target);
    default: return tflm_verdict(op, target);
  }
}

std::string resolver_method_of(const Operator& op) { return tflm_table().cell(op, "resolver_method").value_or(""); }

}  // namespace telltale
