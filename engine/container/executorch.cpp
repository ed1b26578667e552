#include "engine/container/executorch.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "engine/base/encoding.hpp"
#include "engine/container/executorch_delegate.hpp"
#include "engine/container/io_regions.hpp"
#include "engine/ir/model_limits.hpp"
#include "engine/ir/operands.hpp"

namespace telltale {
namespace {

using executorch::entry_of;
using executorch::EthosUDelegate;
using executorch::Method;
using executorch::ProgramFile;
using fb::size_of;

DataType type_of(int8_t code) {
  using enum DataType;
  constexpr std::array types{UInt8,   Int8,    Int16,   Int32, Int64, Float16, Float32, Float64,
                             Unknown, Unknown, Unknown, Bool,  Int8,  UInt8,   Int32,   BFloat16};
  return static_cast<size_t>(code) < types.size() ? types[static_cast<size_t>(code)] : Unknown;
}

/// The sizes in the order in which the axes lie in memory.
Shape stored_shape(const executorch::Tensor& record) {
  const Shape sizes = fb::copy_of(record.sizes());
  const std::vector<uint8_t> order = fb::copy_of(record.order());
  constexpr size_t highest_rank = 16;
  if (sizes.size() > highest_rank || std::ranges::any_of(sizes, [](int32_t size) { return size < 0; }))
    executorch::refuse_damaged();
  std::vector<uint8_t> axes(sizes.size());
  std::iota(axes.begin(), axes.end(), 0);
  if (std::ranges::is_permutation(order, axes)) axes = order;
  Shape shape;
  for (const uint8_t axis : axes) shape.push_back(sizes[axis]);
  return shape;
}

std::optional<double> number_in(const Method& method, int32_t index) {
  const executorch::Value& value = *entry_of(method.values(), index);
  if (const auto* real = value.content_as_Real()) return real->value();
  if (const auto* integer = value.content_as_Integer()) return static_cast<double>(integer->value());
  return std::nullopt;
}

std::optional<Quantisation> quantisation_of(const Tensor& tensor, std::optional<double> scale,
                                            std::optional<double> zero) {
  if (!(is_8_bit(tensor.type) || tensor.type == DataType::Int16) || !scale || !zero ||
      !std::isnormal(static_cast<float>(*scale)) || *scale < 0 ||
      !(*zero >= static_cast<double>(lowest_of(tensor.type))) || *zero > static_cast<double>(highest_of(tensor.type)))
    return std::nullopt;
  return Quantisation{{static_cast<float>(*scale)}, {static_cast<int64_t>(*zero)}};
}

bool does_work(const Method& method) {
  for (uint32_t chain = 0; chain < size_of(method.chains()); ++chain) {
    if (size_of(method.chains()->Get(chain)->instructions()) > 0) return true;
  }
  return false;
}

class MethodReader {
 public:
  MethodReader(const ProgramFile& file, const Method& method, int32_t subgraph, int32_t& last_uid,
               ReadingBudget& budget)
      : file_(file), method_(method), subgraph_(subgraph), last_uid_(last_uid), budget_(budget) {}

  Graph read() {
    graph_.name = valid_utf8(fb::copy_of(method_.name()));
    for (const int32_t value : tensors_among(fb::copy_of(method_.inputs()))) graph_.inputs.push_back(written(value));
    for (uint32_t chain = 0; chain < size_of(method_.chains()); ++chain) {
      const auto* instructions = method_.chains()->Get(chain)->instructions();
      for (uint32_t index = 0; index < size_of(instructions); ++index) add_instruction(*instructions->Get(index));
    }
    for (const int32_t value : tensors_among(fb::copy_of(method_.outputs()))) graph_.outputs.push_back(current(value));
    return std::move(graph_);
  }

 private:
  /// With lists of tensors spelt out, and without numbers and the like.
  std::vector<int32_t> tensors_among(const std::vector<int32_t>& values) {
    std::vector<int32_t> tensors;
    for (const int32_t index : values) {
      const executorch::Value& value = *entry_of(method_.values(), index);
      const auto* list = value.content_as_TensorList() != nullptr ? value.content_as_TensorList()
                                                                  : value.content_as_OptionalTensorList();
      const std::vector<int32_t> members = list != nullptr ? fb::copy_of(list->values()) : std::vector{index};
      budget_.count_description(members.size() * sizeof index);
      for (const int32_t member : members) {
        if (member >= 0 && entry_of(method_.values(), member)->content_as_Tensor() != nullptr)
          tensors.push_back(member);
      }
    }
    return tensors;
  }

  const executorch::Tensor& record_of(int32_t value) const {
    return *entry_of(method_.values(), value)->content_as_Tensor();
  }

  Tensor described(int32_t value) const {
    const executorch::Tensor& record = record_of(value);
    const std::string name = record.extra() != nullptr ? valid_utf8(fb::copy_of(record.extra()->name())) : "";
    Tensor tensor{name.empty() ? "value_" + std::to_string(value) : name, type_of(record.type()), stored_shape(record)};
    if (tensor.elements() > INT32_MAX) executorch::refuse_damaged();
    return tensor;
  }

  TensorId add(Tensor tensor) {
    budget_.count(tensor);
    return graph_.add(std::move(tensor));
  }

  /// A program may write a value several times, and a graph has a tensor for each time.
  TensorId written(int32_t value) { return current_[value] = add(described(value)); }

  /// What nothing has written is a constant, or else is kept from one inference to the next or in another file.
  TensorId current(int32_t value) {
    if (const auto found = current_.find(value); found != current_.end()) return found->second;
    const executorch::Tensor& record = record_of(value);
    Tensor tensor = described(value);
    if (record.constant() > 0 && record.allocation() == nullptr)
      tensor.data = file_.constant(record.constant(), tensor.byte_size());
    tensor.variable = !tensor.constant();
    return current_[value] = add(std::move(tensor));
  }

  void add(Operator op, SourceRecord record) {
    record.subgraph = subgraph_;
    record.index = static_cast<int32_t>(graph_.operators.size());
    record.type = record.custom_code == npu_custom_code ? "CUSTOM" : record.custom_code;
    budget_.count(op, record);
    op.uid = static_cast<OpId>(++last_uid_);
    op.origins = {op.uid};
    op.source = std::make_shared<const SourceRecord>(std::move(record));
    graph_.operators.push_back(std::make_shared<const Operator>(std::move(op)));
  }

  Operator call_of(const std::vector<int32_t>& inputs, const std::vector<int32_t>& outputs) {
    Operator op{.kind = OpKind::Custom};
    for (const int32_t value : inputs) op.inputs.push_back(current(value));
    for (const int32_t value : outputs) op.outputs.push_back(written(value));
    return op;
  }

  /// A kernel's last value is what it returns, which it was also handed as the place to write to.
  void add_kernel(const executorch::Call& call) {
    const std::vector<int32_t> values = fb::copy_of(call.values());
    const std::vector<int32_t> outputs = values.empty() ? values : tensors_among({values.back()});
    std::vector<int32_t> inputs = tensors_among(values);
    const std::set<int32_t> results(outputs.begin(), outputs.end());
    std::erase_if(inputs, [&](int32_t value) { return results.contains(value); });
    Operator op = call_of(inputs, outputs);
    const std::string name = valid_utf8(fb::copy_of(entry_of(method_.kernels(), call.callee())->name()));
    if (name.ends_with("quantize_per_tensor")) recognise_conversion(op, values);
    add(std::move(op), {.custom_code = name});
  }

  /// Its values are the tensor, the scale, the zero point and the lowest and highest code.
  void recognise_conversion(Operator& op, const std::vector<int32_t>& values) {
    if (values.size() < 5 || op.inputs.size() != 1 || op.outputs.size() != 1) return;
    const bool quantises = graph_[op.inputs[0]].type == DataType::Float32;
    const TensorId id = quantises ? op.outputs[0] : op.inputs[0];
    Tensor codes = graph_[id];
    const Tensor& reals = graph_[quantises ? op.inputs[0] : op.outputs[0]];
    const auto coding = quantisation_of(codes, number_in(method_, values[1]), number_in(method_, values[2]));
    if (!coding || reals.type != DataType::Float32 || reals.shape != codes.shape ||
        (codes.quantisation.present() && codes.quantisation != *coding))
      return;
    const bool uses_all_codes = number_in(method_, values[3]) == static_cast<double>(lowest_of(codes.type)) &&
                                number_in(method_, values[4]) == static_cast<double>(highest_of(codes.type));
    if (uses_all_codes || !quantises) op.kind = quantises ? OpKind::Quantize : OpKind::Dequantize;
    codes.quantisation = *coding;
    graph_.tensors[index_of(id)] = std::make_shared<const Tensor>(std::move(codes));
  }

  void add_delegate(const executorch::Call& call) {
    const executorch::Delegate& delegate = *entry_of(method_.delegates(), call.callee());
    const std::vector<int32_t> values = tensors_among(fb::copy_of(call.values()));
    if (!EthosUDelegate::is_one(delegate)) {
      // Only the back end knows how many are inputs, so its results are taken to be the last that have no value yet.
      const auto has_value = [&](int32_t value) { return current_.contains(value) || record_of(value).constant() > 0; };
      const auto split = std::find_if(values.rbegin(), values.rend(), has_value).base();
      return add(call_of({values.begin(), split}, {split, values.end()}),
                 {.custom_code = valid_utf8(fb::copy_of(delegate.backend()))});
    }
    const EthosUDelegate npu(file_, delegate);
    const auto split = values.begin() + static_cast<ptrdiff_t>(std::min(npu.input_count(), values.size()));
    Operator op = call_of({values.begin(), split}, {split, values.end()});
    std::vector<TensorId> operands = op.inputs;
    operands.insert(operands.end(), op.outputs.begin(), op.outputs.end());
    SourceRecord record{.custom_code = std::string(npu_custom_code),
                        .custom_options = npu.offsets_of(graph_, operands)};
    std::vector<TensorId> memories;
    for (Tensor& memory : npu.memories()) {
      budget_.count_description(memories.empty() ? memory.data.size() : 0);
      memories.push_back(add(std::move(memory)));
    }
    op.inputs.insert(op.inputs.begin(), memories.begin(), memories.end());
    if (std::optional<Tensor> state = npu.state()) op.inputs.push_back(add(std::move(*state)));
    add(std::move(op), std::move(record));
  }

  void add_instruction(const executorch::Instruction& instruction) {
    if (const auto* kernel = instruction.step_as_Kernel()) return add_kernel(*kernel);
    if (const auto* delegate = instruction.step_as_Delegate()) return add_delegate(*delegate);
    if (const auto* move = instruction.step_as_Move())
      return add(call_of(tensors_among({move->from()}), tensors_among({move->to()})), {.custom_code = "move"});
    if (instruction.step_type() == executorch::Step::Jump) add({.kind = OpKind::Custom}, {.custom_code = "jump"});
  }

  const ProgramFile& file_;
  const Method& method_;
  int32_t subgraph_;
  int32_t& last_uid_;
  ReadingBudget& budget_;
  Graph graph_;
  /// By the index of a value, the tensor that it holds at this point of the program.
  std::map<int32_t, TensorId> current_;
};

/// An export with integer ends gives their scales and zero points as methods that return a constant.
void add_end_quantisation(Graph& graph, const std::map<std::string, std::optional<double>>& constants) {
  for (const auto& [role, ends] : {std::pair("input", graph.inputs), std::pair("output", graph.outputs)}) {
    for (size_t index = 0; index < ends.size(); ++index) {
      const auto constant = [&, name = role + std::to_string(index)](const char* ending) {
        const auto found = constants.find(name + ending);
        return found != constants.end() ? found->second : std::nullopt;
      };
      Tensor end = graph[ends[index]];
      end.quantisation = quantisation_of(end, constant("_scale"), constant("_zp")).value_or(end.quantisation);
      graph.tensors[index_of(ends[index])] = std::make_shared<const Tensor>(std::move(end));
    }
  }
}

}  // namespace

Model read_executorch(const Bytes& file) {
  const ProgramFile program(file);
  std::vector<const Method*> methods;
  std::map<std::string, std::optional<double>> constants;
  ReadingBudget budget;
  for (uint32_t index = 0; index < size_of(program.root().methods()); ++index) {
    const Method& method = *program.root().methods()->Get(index);
    const std::string name = fb::copy_of(method.name());
    budget.count_subgraph();
    budget.count_description(name.size());
    if (does_work(method)) {
      methods.insert(name == "forward" ? methods.begin() : methods.end(), &method);
    } else if (size_of(method.outputs()) == 1) {
      constants[name] = number_in(method, fb::copy_of(method.outputs()).front());
    }
  }
  if (methods.empty()) throw Error(text("engine", "The ExecuTorch program has no method that computes anything."));
  Model model{.description = "ExecuTorch program", .file = file, .format = ModelFormat::ExecuTorch};
  int32_t last_uid = 0;
  for (const Method* method : methods)
    model.graphs.push_back(
        MethodReader(program, *method, static_cast<int32_t>(model.graphs.size()), last_uid, budget).read());
  add_end_quantisation(model.graphs.front(), constants);
  mark_persistent_region(model);
  return model;
}

int64_t executorch_planned_bytes(const Model& model) {
  if (model.format != ModelFormat::ExecuTorch) return 0;
  const ProgramFile program(model.file);
  int64_t most = 0;
  for (uint32_t index = 0; index < size_of(program.root().methods()); ++index) {
    const std::vector<int64_t> sizes = fb::copy_of(program.root().methods()->Get(index)->arena_sizes());
    int64_t total = 0;
    // The first entry stands for the constants.
    for (size_t arena = 1; arena < sizes.size(); ++arena) total += std::clamp<int64_t>(sizes[arena], 0, UINT32_MAX);
    most = std::max(most, total);
  }
  return most;
}

}  // namespace telltale
