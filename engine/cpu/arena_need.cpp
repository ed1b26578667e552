#include "engine/cpu/arena_need.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "engine/base/error.hpp"
#include "engine/base/numeric.hpp"
#include "engine/cpu/kernel_memory.hpp"
#include "engine/cpu/kernel_table.hpp"

namespace telltale::cpu {
namespace {

// The sizes of the runtime's records on a 32-bit target.
constexpr int64_t pointer_bytes = 4;
constexpr int64_t allocator_bytes = 124;
constexpr int64_t subgraph_bytes = 8;
constexpr int64_t tensor_bytes = 12;
constexpr int64_t operator_bytes = 32;
constexpr int64_t variable_list_bytes = 16;
constexpr int64_t variable_bytes = 20;
/// These last only while the model loads.
constexpr int64_t request_bytes = 12;
constexpr int64_t spare_requests = 12;
constexpr int64_t life_bytes = 24;
constexpr int64_t planner_entry_bytes = 40;

using VariableName = std::pair<std::string, std::string>;

VariableName name_in(const Operator& handle) { return {handle.as<Variable>().container, handle.as<Variable>().name}; }

/// The unpacked description of a tensor, with its zero points.
int64_t description_bytes(const Tensor& tensor) {
  return tensor.quantisation.present() ? 48 + 4 * std::ssize(tensor.quantisation.scales) : 32;
}

template <typename Visit>
void for_each_operator(const Model& model, const Visit& visit) {
  for (const Graph& graph : model.graphs) {
    for (const OperatorPtr& op : graph.operators) visit(OpView(graph, *op));
  }
}

/// Follows the runtime as it loads a model, in its order, because each aligned piece rounds up all that came before.
class Loader {
 public:
  Loader(const Model& model, KernelBuild build) : model_(model), build_(build) {}

  void read_model() {
    if (const auto variables = static_cast<int64_t>(resource_variable_count(model_)); variables > 0) {
      keep(variable_list_bytes);
      keep(variable_bytes * variables);
    }
    for (const Graph& graph : model_.graphs) {
      tail_ += subgraph_bytes + tensor_bytes * std::ssize(graph.tensors) + operator_bytes * std::ssize(graph.operators);
      tensors_ += std::ssize(graph.tensors);
    }
    for_each_operator(model_, [&](OpView op) { tail_ += kernel_or_usual(*op).options_bytes; });
    for_each_operator(model_, [&](OpView op) { keep(kernel_or_usual(*op).kernel_bytes); });
  }

  void prepare_kernels() {
    for (const Graph& graph : model_.graphs) {
      std::map<TensorId, VariableName> handles;
      for (const OperatorPtr& op : graph.operators) {
        if (op->kind == OpKind::VarHandle && !op->outputs.empty()) handles[op->outputs.front()] = name_in(*op);
        const auto handle = op->kind == OpKind::AssignVariable ? handles.find(op->input(0)) : handles.end();
        if (handle != handles.end() && op->input(1) != TensorId::None && assigned_.insert(handle->second).second)
          keep(graph[op->input(1)].byte_size());
        prepare({graph, *op});
      }
    }
  }

  void plan_memory(const ArenaOffsets& offline, const ArenaPlan& plan) {
    tail_ += pointer_bytes * requests_;
    for (size_t subgraph = 0; subgraph < model_.graphs.size(); ++subgraph) {
      const std::vector<TensorPtr>& tensors = model_.graphs[subgraph].tensors;
      for (size_t index = 0; index < tensors.size(); ++index) {
        if (tensors[index]->variable && (offline.empty() || offline[subgraph][index] < 0))
          keep(tensors[index]->byte_size());
      }
    }
    const int64_t lives =
        request_list_bytes() + pointer_bytes * std::ssize(model_.graphs) + life_bytes * (tensors_ + requests_);
    reach(aligned(tail_) + aligned(lives) + planner_entry_bytes * (std::ssize(plan.buffers) + passed_handles()));
  }

  void describe_ends() {
    const Graph& graph = model_.graphs.front();
    for (const std::vector<TensorId>* ends : {&graph.inputs, &graph.outputs}) {
      tail_ = aligned(tail_ + pointer_bytes * std::ssize(*ends));
      for (const TensorId id : *ends) tail_ += description_bytes(graph[id]);
    }
  }

  /// The handle of a variable takes no room where VAR_HANDLE makes it, and a buffer where a subgraph is handed it.
  int64_t passed_handles() const {
    int64_t count = 0;
    for (const Graph& graph : model_.graphs)
      count += std::ranges::count_if(graph.tensors,
                                     [](const TensorPtr& tensor) { return tensor->type == DataType::Resource; });
    for_each_operator(model_, [&](OpView op) { count -= op->kind == OpKind::VarHandle ? 1 : 0; });
    return std::max<int64_t>(count, 0);
  }

  int64_t tail() const { return tail_; }
  int64_t peak() const { return peak_; }

 private:
  static int64_t aligned(int64_t bytes) { return round_up(bytes, arena_alignment); }

  /// A kernel that the user's firmware brings is taken to be of ordinary size.
  static const Kernel& kernel_or_usual(const Operator& op) {
    static const Kernel usual{.options_bytes = 8, .kernel_bytes = 64};
    const Kernel* kernel = kernel_of(op);
    return kernel != nullptr ? *kernel : usual;
  }

  void keep(int64_t bytes) { tail_ = bytes > 0 ? aligned(tail_ + bytes) : tail_; }
  void reach(int64_t bytes) { peak_ = std::max(peak_, aligned(bytes)); }
  int64_t request_list_bytes() const { return request_bytes * (requests_ + spare_requests); }

  void prepare(OpView op) {
    for (const int64_t bytes : persistent_requests(op, build_)) keep(bytes);
    int64_t operands = 0;
    for (const std::vector<TensorId>* ids : {&op->inputs, &op->outputs}) {
      for (const TensorId id : *ids) operands += id != TensorId::None ? description_bytes(op.graph()[id]) : 0;
    }
    reach(tail_ + request_list_bytes() + kernel_or_usual(*op).operand_reads * operands);
    requests_ += std::ssize(scratch_requests(op, build_));
  }

  const Model& model_;
  KernelBuild build_;
  std::set<VariableName> assigned_;
  int64_t tail_ = allocator_bytes;
  int64_t peak_ = 0;
  int64_t tensors_ = 0;
  int64_t requests_ = 0;
};

}  // namespace

ArenaNeed arena_need(const Model& model, const ArenaOffsets& offline, const ArenaPlan& plan, KernelBuild build) {
  Loader loader(model, build);
  loader.read_model();
  loader.prepare_kernels();
  loader.plan_memory(offline, plan);
  loader.describe_ends();
  ArenaNeed need{.head_bytes = plan.head_bytes + arena_alignment * loader.passed_handles(),
                 .persistent_bytes = round_up(loader.tail(), arena_alignment)};
  for (const ArenaBuffer& buffer : plan.buffers)
    need.planned_bytes = std::max(need.planned_bytes, buffer.offline ? buffer.end() : 0);
  need.total_bytes = std::max(loader.peak(), need.head_bytes + need.persistent_bytes);
  return need;
}

size_t resource_variable_count(const Model& model) {
  std::set<VariableName> names;
  for_each_operator(model, [&](OpView op) {
    if (op->kind == OpKind::VarHandle) names.insert(name_in(*op));
  });
  return names.size();
}

}  // namespace telltale::cpu
