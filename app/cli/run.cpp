#include "engine/verify/run.hpp"

#include <filesystem>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "app/cli/answers.hpp"
#include "app/cli/build.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/output.hpp"
#include "app/cli/simulation.hpp"
#include "engine/base/files.hpp"
#include "engine/base/native_path.hpp"
#include "engine/formats/escape.hpp"
#include "engine/formats/npy.hpp"
#include "engine/ir/stand_in.hpp"
#include "engine/samples/hints.hpp"

namespace telltale::cli {
namespace {

using Json = nlohmann::ordered_json;

/// What `run` prints, in both forms.
struct Printout {
  std::string lines;
  Json fields;

  /// Writes the array, and returns its entry in the list.
  Json& add_file(const char* list, const std::string& path, const Array& array, const std::string& name) {
    write_file(path, write_npy(array));
    lines +=
        escape_terminal(fmt::format("{}  {} {}  {}", path, to_string(array.shape), name_of(array.type), name)) + '\n';
    fields[list].push_back({{"file", path}, {"name", name}, {"type", name_of(array.type)}, {"shape", array.shape}});
    return fields[list].back();
  }
};

/// Each output gains a first axis of inferences.
std::vector<Array> stacked(const std::vector<std::vector<Array>>& results) {
  std::vector<Array> outputs = results.front();
  for (size_t step = 1; step < results.size(); ++step) {
    for (size_t index = 0; index < outputs.size(); ++index) {
      const Array& more = results[step][index];
      if (more.shape != outputs[index].shape) {
        throw Error(
            text("engine", "Output {index} changes its shape between steps, so one file cannot hold it.")(index));
      }
      outputs[index].bytes.insert(outputs[index].bytes.end(), more.bytes.begin(), more.bytes.end());
    }
  }
  for (Array& output : outputs) output.shape.insert(output.shape.begin(), static_cast<int32_t>(results.size()));
  return outputs;
}

/// `number` is absent if this is the only inference.
void add_answers(Printout& out, const Model& model, std::span<const Array> outputs, const std::string& path,
                 std::optional<size_t> number, samples::AnswerOptions options, const Arguments& arguments) {
  // A pipe cannot be read a second time.
  const samples::Sample sample = std::filesystem::is_regular_file(native_path(path))
                                     ? samples::read_sample(model, 0, path, arguments.preparation)
                                     : samples::Sample();
  options.seen = sample.seen;
  for (const samples::Answer& answer : samples::answers_of(model, outputs, options)) {
    Json fields = answer_fields(answer);
    fields["input"] = path;
    std::string words = answer_text(answer);
    // An array that came from a script goes back to one, which has no use for a drawing.
    if (const samples::Picture drawing = samples::illustration(answer, sample);
        sample.picture && !drawing.pixels.empty()) {
      const std::string file = join_path(
          arguments.output_dir, fmt::format("out_{}{}.png", answer.output, number ? fmt::format("_{}", *number) : ""));
      write_file(file, samples::write_png(drawing));
      fields["file"] = file;
      words += fmt::format("  Drawn in {}\n", escape_terminal(file));
    }
    if (!words.empty()) out.lines += fmt::format("Output {} for {}\n{}", answer.output, escape_terminal(path), words);
    out.fields["answers"].push_back(std::move(fields));
  }
}

void add_tensors(Printout& out, const Model& model, std::span<const Array> inputs, const Arguments& arguments) {
  const Graph& graph = model.graphs.front();
  for (const std::string& reference : arguments.tensors) {
    const TensorId id = edit::find_tensor(graph, reference);
    const Array value = samples::tensor_value(model, inputs, 0, id, arguments.job);
    const samples::Statistics statistics = samples::statistics_of(value, graph[id]);
    const std::string path = join_path(arguments.output_dir, fmt::format("tensor_{}.npy", index_of(id)));
    out.add_file("tensors", path, value, graph[id].name).update(statistics_fields(statistics));
    out.lines += statistics_text(statistics);
  }
}

}  // namespace

ExitStatus run_command(const Arguments& arguments) {
  const ModelPtr model = load_edited(arguments);
  refuse_stand_in(*model);
  if (!arguments.tensors.empty() && is_compiled(*model))
    throw Error(text("engine", "A compiled model does not keep its inner tensors. Give --tensor the source model."));
  const Graph& graph = model->graphs.at(0);
  const samples::Inferences inferences = read_inferences(arguments, *model);
  const samples::AnswerOptions wanted{arguments.labels.empty()
                                          ? samples::packed_labels(*model)
                                          : samples::read_labels(read_file(arguments.labels).span())};
  Runner runner(*model, {.seed = arguments.seed}, arguments.job);
  std::vector<std::vector<Array>> results;
  for (const std::vector<Array>& inputs : inferences.arrays) {
    if (!arguments.steps && !results.empty()) runner.reset();
    results.push_back(runner.run(inputs, arguments.job));
  }
  const bool from_folder = !arguments.inputs.empty() && inferences.paths.front() != arguments.inputs.front();
  const std::vector<Array> outputs = arguments.steps || from_folder ? stacked(results) : results.front();

  const bool simulated = !runner.partitions().empty();
  Printout out{
      simulated ? fmt::format("Ran on the {} simulator\n", runner.partitions()[0].payload.accelerator->title)
                : "Ran on the reference kernels\n",
      {{"ran_on", simulated ? "simulator" : "reference"}, {"outputs", Json::array()}, {"answers", Json::array()}}};
  for (size_t index = 0; index < outputs.size(); ++index) {
    out.add_file("outputs", join_path(arguments.output_dir, fmt::format("out_{}.npy", index)), outputs[index],
                 graph[graph.outputs[index]].name);
  }
  for (size_t index = 0; index < results.size() && (from_folder || !arguments.steps); ++index) {
    add_answers(out, *model, results[index], inferences.paths[index], from_folder ? std::optional(index) : std::nullopt,
                wanted, arguments);
  }
  add_tensors(out, *model, inferences.arrays.front(), arguments);

  const std::vector<ModelViolation> violations = runner.violations();
  const std::vector<ModelViolation> unproven = runner.unproven();
  print_unproven(unproven);
  print_violations(violations);
  out.fields.update({{"violations", violation_fields(violations)}, {"unproven", violation_fields(unproven)}});
  arguments.json ? print_json(out.fields) : print(out.lines);
  return violations.empty() ? Done : NotMet;
}

}  // namespace telltale::cli
