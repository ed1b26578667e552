#include "engine/verify/run.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "app/cli/commands.hpp"
#include "app/cli/output.hpp"
#include "app/cli/simulation.hpp"
#include "engine/base/files.hpp"
#include "engine/formats/escape.hpp"
#include "engine/formats/npy.hpp"

namespace telltale::cli {
namespace {

/// With --steps, each output gains a first axis of steps.
std::vector<Array> run_all(Runner& runner, const std::vector<std::vector<Array>>& inferences,
                           const Arguments& arguments) {
  std::vector<Array> outputs = runner.run(inferences.front(), arguments.job);
  if (!arguments.steps) return outputs;
  for (size_t step = 1; step < inferences.size(); ++step) {
    const std::vector<Array> more = runner.run(inferences[step], arguments.job);
    for (size_t index = 0; index < outputs.size(); ++index) {
      if (more[index].shape != outputs[index].shape) {
        throw Error(
            text("engine", "Output {index} changes its shape between steps, so one file cannot hold it.")(index));
      }
      outputs[index].bytes.insert(outputs[index].bytes.end(), more[index].bytes.begin(), more[index].bytes.end());
    }
  }
  for (Array& output : outputs) output.shape.insert(output.shape.begin(), static_cast<int32_t>(inferences.size()));
  return outputs;
}

}  // namespace

ExitStatus run_command(const Arguments& arguments) {
  const ModelPtr model = *load_model(arguments.model);
  const Graph& graph = model->graphs.at(0);
  const std::vector<std::vector<Array>> inferences = read_inferences(arguments, graph);
  Runner runner(*model, {.seed = arguments.seed}, arguments.job);
  const std::vector<Array> outputs = run_all(runner, inferences, arguments);

  const bool simulated = !runner.partitions().empty();
  std::string lines = simulated
                          ? fmt::format("Ran on the {} simulator\n", runner.partitions()[0].payload.accelerator->title)
                          : "Ran on the reference kernels\n";
  nlohmann::ordered_json files = nlohmann::ordered_json::array();
  for (size_t index = 0; index < outputs.size(); ++index) {
    const Array& output = outputs[index];
    const std::string& name = graph[graph.outputs[index]].name;
    const std::string path = join_path(arguments.output_dir, fmt::format("out_{}.npy", index));
    write_file(path, write_npy(output));
    files.push_back({{"file", path}, {"name", name}, {"type", name_of(output.type)}, {"shape", output.shape}});
    lines +=
        escape_terminal(fmt::format("{}  {} {}  {}", path, to_string(output.shape), name_of(output.type), name)) + '\n';
  }

  const std::vector<ModelViolation> violations = runner.violations();
  const std::vector<ModelViolation> unproven = runner.unproven();
  print_unproven(unproven);
  print_violations(violations);
  if (arguments.json) {
    print_json({{"ran_on", simulated ? "simulator" : "reference"},
                {"outputs", files},
                {"violations", violation_fields(violations)},
                {"unproven", violation_fields(unproven)}});
  } else {
    print(lines);
  }
  return violations.empty() ? Done : NotMet;
}

}  // namespace telltale::cli
