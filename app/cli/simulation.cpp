#include "app/cli/simulation.hpp"

#include <set>

#include <nlohmann/json.hpp>

#include "app/cli/output.hpp"
#include "engine/base/files.hpp"
#include "engine/formats/npy.hpp"
#include "engine/formats/tflite/writer.hpp"

namespace telltale::cli {
namespace {

Shape without_ones(Shape shape) {
  std::erase(shape, 1);
  return shape;
}

std::vector<Array> split_steps(const Array& sequence) {
  if (sequence.shape.empty() || sequence.elements() == 0) throw Error(text("engine", "It has no first axis of steps."));
  std::vector<Array> steps(sequence.shape[0],
                           Array::of(sequence.type, {sequence.shape.begin() + 1, sequence.shape.end()}));
  const uint8_t* next = sequence.bytes.data();
  for (Array& step : steps) {
    std::copy_n(next, step.bytes.size(), step.bytes.begin());
    next += step.bytes.size();
  }
  return steps;
}

std::vector<Array> read_steps(const std::string& path, const Tensor& tensor, bool sequence) {
  const Bytes file = read_file(path);
  try {
    const Array whole = read_npy(file.span());
    std::vector<Array> steps = sequence ? split_steps(whole) : std::vector{whole};
    const Array& first = steps.front();
    const Message mismatch =
        text("engine", "It holds {shape} {type}, but the input \"{name}\" is {wanted} {wanted_type}.")(
            to_string(first.shape), name_of(first.type), tensor.name, to_string(tensor.shape), name_of(tensor.type));
    if (first.type != tensor.type || first.elements() != tensor.elements()) throw Error(mismatch);
    if (without_ones(first.shape) != without_ones(tensor.shape) && first.shape.size() > 1) {
      print_warnings({text("engine", "\"{path}\" is read in order, whatever its shape. {cause}")(path, mismatch)});
    }
    return steps;
  } catch (const Error& error) {
    throw Error(text("engine", "Cannot use \"{path}\". {cause}")(path, error.message()));
  }
}

}  // namespace

std::vector<NpuPartition> require_compiled(const Model& model, const std::string& path) {
  std::vector<NpuPartition> partitions = npu_partitions(model);
  if (partitions.empty() && !read_memory_plan(model)) {
    throw Error(text("engine", "\"{path}\" is not a compiled model. Compile it first, and give the result.")(path));
  }
  return partitions;
}

std::vector<std::vector<Array>> read_inferences(const Arguments& arguments, const Graph& graph) {
  if (arguments.inputs.size() != graph.inputs.size()) {
    throw Error(text("engine", "The model needs one --input for each of its inputs: {wanted}, not {given}.")(
        graph.inputs.size(), arguments.inputs.size()));
  }
  std::vector<std::vector<Array>> inferences(1);
  for (size_t input = 0; input < graph.inputs.size(); ++input) {
    std::vector<Array> steps = read_steps(arguments.inputs[input], graph[graph.inputs[input]], arguments.steps);
    if (input == 0) inferences.resize(steps.size());
    if (steps.size() != inferences.size()) throw Error(text("engine", "The inputs have different numbers of steps."));
    for (size_t step = 0; step < steps.size(); ++step) inferences[step].push_back(std::move(steps[step]));
  }
  return inferences;
}

nlohmann::ordered_json violation_fields(const std::vector<ModelViolation>& violations) {
  nlohmann::ordered_json list = nlohmann::ordered_json::array();
  for (const ModelViolation& violation : violations) {
    list.push_back({{"id", violation.rule},
                    {"subgraph", violation.subgraph},
                    {"index", violation.index},
                    {"offset", violation.offset < 0 ? nullptr : nlohmann::ordered_json(violation.offset)},
                    {"message", violation.message.str()}});
  }
  return list;
}

void print_violations(const std::vector<ModelViolation>& violations) {
  constexpr size_t most = 20;
  for (size_t index = 0; index < std::min(most, violations.size()); ++index) print_error(violations[index].located());
  if (violations.size() > most)
    print_error(text("engine", "And {count} more, which --json lists.")(violations.size() - most));
}

Message report_verification(const Verification& verification) {
  const bool wrong = !verification.passed() && verification.verdict != Verification::Verdict::Incomplete;
  print_violations(verification.violations);
  for (const Remark& remark : verification.remarks())
    wrong ? print_error(remark.message) : print_warnings({remark.message});
  return wrong ? verification.summary() : Message();
}

nlohmann::ordered_json verification_fields(const Verification& verification) {
  std::vector<std::string> warnings;
  for (const Remark& gap : verification.gaps) warnings.push_back(gap.message.str());
  return {{"verdict", name_of(verification.verdict)}, {"warnings", warnings}};
}

void print_unproven(const std::vector<ModelViolation>& modes) {
  std::set<std::string_view> seen;
  for (const ModelViolation& mode : modes) {
    if (seen.insert(mode.rule).second) print_warnings({mode.located()});
  }
}

}  // namespace telltale::cli
