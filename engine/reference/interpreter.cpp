#include "engine/reference/interpreter.hpp"

#include <algorithm>
#include <map>

#include "engine/ir/describe.hpp"
#include "engine/ir/model_limits.hpp"
#include "engine/ir/operands.hpp"
#include "engine/reference/call.hpp"
#include "engine/reference/kernels.hpp"
#include "engine/reference/tensor_store.hpp"

namespace telltale::reference {
namespace {

/// For all the loops, branches and calls of one inference together, so that nesting cannot multiply it.
constexpr int64_t most_subgraph_calls = 1'000'000;
constexpr double most_multiply_adds = 0x1p38;

double work_of(OpView op) {
  const Pool* pool = std::get_if<Pool>(&op->attributes);
  if (pool == nullptr || !op.has_input(0) || op.input().rank() != 4 || op->outputs.empty())
    return static_cast<double>(macs_of(op));
  return static_cast<double>(op.output().elements()) * std::min(pool->kernel.height, op.input().shape[1]) *
         std::min(pool->kernel.width, op.input().shape[2]);
}

void refuse_too_much_work(const Model& model) {
  double work = 0;
  for (const Graph& graph : model.graphs) {
    for (const OperatorPtr& op : graph.operators) work += work_of({graph, *op});
  }
  if (work > most_multiply_adds)
    throw Error(text("engine", "The model asks for more than 2^38 multiply-adds, which is the limit for running one."));
}

bool has_kernel(OpView op) { return op->is(Trait::CallsSubgraphs | Trait::UsesResource) || can_evaluate(op); }

bool truth_of(OpView op, const Array& condition) {
  if (condition.type != DataType::Bool || condition.bytes.size() != 1)
    throw cannot_run(op, text("engine", "Its condition is not a single boolean."));
  return condition.bytes[0] != 0;
}

/// A handle holds the variable's name, which is the same in every subgraph.
Array handle_of(const Variable& variable) {
  const std::string key = variable.container + '\0' + variable.name;
  return {DataType::Resource, {}, {key.begin(), key.end()}};
}

std::vector<Array> copies_of(OpView op, std::span<const Array* const> arrays) {
  std::vector<Array> copies;
  for (const Array* array : arrays) {
    if (array == nullptr) throw cannot_run(op, text("engine", "Its input {position} is missing.")(copies.size()));
    copies.push_back(*array);
  }
  return copies;
}

std::vector<Array> arguments_for(const Graph& graph, std::span<const TensorId> tensors, std::span<const Array> inputs) {
  if (inputs.size() != tensors.size()) {
    throw Error(
        text("engine", "The model has {expected} inputs, but {given} were given.")(tensors.size(), inputs.size()));
  }
  std::vector<Array> arguments;
  for (const Array& input : inputs) {
    const Tensor& tensor = graph[tensors[arguments.size()]];
    if (input.type != tensor.type || std::ssize(input.bytes) != tensor.byte_size()) {
      throw Error(text("engine", "Input {position} ({name}) is {shape} {type}, but was given {given} {given_type}.")(
          arguments.size(), tensor.name, to_string(tensor.shape), name_of(tensor.type), to_string(input.shape),
          name_of(input.type)));
    }
    arguments.push_back({input.type, tensor.shape, input.bytes});
  }
  return arguments;
}

}  // namespace

class Interpreter::Machine {
 public:
  Machine(const Model& model, Hooks hooks) : model_(model), hooks_(std::move(hooks)) {
    if (model.graphs.empty()) throw Error(text("engine", "The model has no subgraph to run."));
    refuse_too_much_work(model);
    for (size_t index = 0; index < model.graphs.size(); ++index)
      stores_.emplace_back(model.graphs[index], index, hooks_);
    reset();
  }

  void reset() {
    for (TensorStore& store : stores_) store.reset_variables();
    resources_.clear();
    called_once_.assign(stores_.size(), false);
  }

  std::vector<OpView> missing_kernels() const {
    std::vector<OpView> missing;
    for (const Graph& graph : model_.graphs) {
      for (const OperatorPtr& op : graph.operators) {
        if (const OpView view(graph, *op); !claimed(view) && !has_kernel(view)) missing.push_back(view);
      }
    }
    return missing;
  }

  std::vector<Array> run(std::span<const Array> inputs, const Job& job, size_t subgraph) {
    const Graph& graph = model_.graphs.at(subgraph);
    start(job);
    return run_graph(subgraph, arguments_for(graph, graph.inputs, inputs));
  }

  void run(const GraphPart& part, std::span<const Array> inputs, const Job& job) {
    const Graph& graph = model_.graphs.at(part.subgraph);
    TensorStore& store = stores_[part.subgraph];
    start(job);
    running_.push_back(part.subgraph);
    std::vector<Array> arguments = arguments_for(graph, part.inputs, inputs);
    for (size_t index = 0; index < arguments.size(); ++index)
      store.write(part.inputs[index], std::move(arguments[index]));
    for (const size_t position : part.operators) step(graph, position, store);
  }

 private:
  bool claimed(OpView op) const { return hooks_.claims && hooks_.claims(op); }

  void start(const Job& job) {
    job_ = &job;
    calls_ = 0;
    running_.clear();
  }

  void step(const Graph& graph, size_t position, TensorStore& store) {
    job_->checkpoint();
    const OpView op(graph, *graph.operators.at(position));
    if (claimed(op)) {
      hooks_.run(op, store);
    } else {
      run_operator(op, store);
    }
    if (hooks_.observe) hooks_.observe(op, store);
    store.release_after(position);
  }

  std::vector<Array> run_graph(size_t subgraph, std::vector<Array> arguments) {
    const Graph& graph = model_.graphs[subgraph];
    TensorStore& store = stores_[subgraph];
    running_.push_back(subgraph);
    for (size_t index = 0; index < arguments.size(); ++index)
      store.write(graph.inputs[index], std::move(arguments[index]));
    for (size_t position = 0; position < graph.operators.size(); ++position) {
      if (running_.size() == 1) {
        job_->report(text("engine", "Running the model"),
                     static_cast<double>(position) / static_cast<double>(graph.operators.size()));
      }
      step(graph, position, store);
    }
    std::vector<Array> results;
    for (const TensorId output : graph.outputs) results.push_back(store.read(output));
    running_.pop_back();
    return results;
  }

  void run_operator(OpView op, TensorStore& store) {
    std::vector<const Array*> inputs;
    for (const TensorId input : op->inputs) inputs.push_back(input == TensorId::None ? nullptr : &store.read(input));
    std::vector<Array> outputs = outputs_of(op, inputs);
    std::vector<TensorId> written = op->outputs;
    std::ranges::copy(state_inputs(*op), std::back_inserter(written));
    if (outputs.size() != written.size()) throw cannot_run(op, text("engine", "It has the wrong number of outputs."));
    for (size_t index = 0; index < outputs.size(); ++index) store.write(written[index], std::move(outputs[index]));
  }

  std::vector<Array> outputs_of(OpView op, std::span<const Array* const> inputs) {
    switch (op->kind) {
      case OpKind::If: return branch(op, copies_of(op, inputs));
      case OpKind::While: return loop(op, copies_of(op, inputs));
      case OpKind::CallOnce: return call_once(op);
      case OpKind::VarHandle: return {handle_of(op->as<Variable>())};
      case OpKind::ReadVariable:
      case OpKind::AssignVariable: return use_variable(op, copies_of(op, inputs));
      default: return evaluate(op, inputs, *job_);
    }
  }

  size_t subgraph_of(OpView op, size_t which) const {
    const std::vector<int32_t> indices = op->as<Subgraphs>().indices;
    if (which >= indices.size() || static_cast<size_t>(indices[which]) >= stores_.size())
      throw cannot_run(op, text("engine", "It names a subgraph that the model lacks."));
    return indices[which];
  }

  std::vector<Array> call(OpView op, size_t which, std::vector<Array> arguments) {
    job_->checkpoint();
    const size_t subgraph = subgraph_of(op, which);
    if (running_.size() > deepest_subgraph_nesting || std::ranges::count(running_, subgraph) > 0)
      throw cannot_run(op, text("engine", "Its subgraphs call themselves, or are nested too deeply."));
    if (++calls_ > most_subgraph_calls)
      throw cannot_run(op, text("engine", "It has not ended after {count} calls of subgraphs.")(most_subgraph_calls));
    if (arguments.size() != model_.graphs[subgraph].inputs.size())
      throw cannot_run(op, text("engine", "Its subgraph {index} takes another number of inputs.")(subgraph));
    return run_graph(subgraph, std::move(arguments));
  }

  std::vector<Array> branch(OpView op, std::vector<Array> inputs) {
    const bool condition = truth_of(op, inputs.empty() ? Array() : inputs[0]);
    inputs.erase(inputs.begin());
    return call(op, condition ? 0 : 1, std::move(inputs));
  }

  std::vector<Array> loop(OpView op, std::vector<Array> state) {
    while (true) {
      const std::vector<Array> verdict = call(op, 0, state);
      if (!truth_of(op, verdict.size() == 1 ? verdict[0] : Array())) return state;
      state = call(op, 1, std::move(state));
    }
  }

  std::vector<Array> call_once(OpView op) {
    const size_t subgraph = subgraph_of(op, 0);
    if (!called_once_[subgraph]) call(op, 0, {});
    called_once_[subgraph] = true;
    return {};
  }

  std::vector<Array> use_variable(OpView op, std::vector<Array> inputs) {
    const bool assigns = op->kind == OpKind::AssignVariable;
    if (inputs.size() != (assigns ? 2 : 1) || op->outputs.size() != (assigns ? 0 : 1) ||
        inputs[0].type != DataType::Resource)
      throw cannot_run(op, text("engine", "It needs the handle of a variable, and one value."));
    const std::string key(inputs[0].bytes.begin(), inputs[0].bytes.end());
    if (assigns) {
      resources_[key] = std::move(inputs[1]);
      return {};
    }
    // As in TFLite Micro, a variable that was never assigned reads as state does after a reset.
    const auto found = resources_.find(key);
    return {found != resources_.end() ? found->second : initial_state(op.output())};
  }

  const Model& model_;
  Hooks hooks_;
  std::vector<TensorStore> stores_;
  std::map<std::string, Array> resources_;
  std::vector<bool> called_once_;

  const Job* job_ = nullptr;
  int64_t calls_ = 0;
  std::vector<size_t> running_;
};

Interpreter::Interpreter(const Model& model, Hooks hooks)
    : machine_(std::make_unique<Machine>(model, std::move(hooks))) {}
Interpreter::Interpreter(Interpreter&&) noexcept = default;
Interpreter& Interpreter::operator=(Interpreter&&) noexcept = default;
Interpreter::~Interpreter() = default;

std::vector<OpView> Interpreter::missing_kernels() const { return machine_->missing_kernels(); }

std::vector<Array> Interpreter::run(std::span<const Array> inputs, const Job& job, size_t subgraph) {
  return machine_->run(inputs, job, subgraph);
}

void Interpreter::run(const GraphPart& part, std::span<const Array> inputs, const Job& job) {
  machine_->run(part, inputs, job);
}

void Interpreter::reset() { machine_->reset(); }

}  // namespace telltale::reference
