#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "app/cli/build.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/output.hpp"
#include "engine/edit/apply.hpp"
#include "engine/formats/escape.hpp"
#include "engine/samples/inputs.hpp"

namespace telltale::cli {
namespace {

using Json = nlohmann::ordered_json;

std::string line(std::string_view label, const std::string& words) {
  return fmt::format("{:<16}{}\n", label, escape_terminal(words));
}

Json end_fields(const Graph& graph, const std::vector<TensorId>& ends) {
  Json list = Json::array();
  for (const TensorId id : ends) {
    const Tensor& end = graph[id];
    list.push_back({{"index", id}, {"name", end.name}, {"type", name_of(end.type)}, {"shape", end.shape}});
    if (end.quantisation.present()) list.back().update({{"scale", end.scale()}, {"zero_point", end.zero_point()}});
  }
  return list;
}

std::string end_lines(std::string_view label, const Graph& graph, const std::vector<TensorId>& ends) {
  std::string lines;
  for (size_t index = 0; index < ends.size(); ++index) {
    const Tensor& end = graph[ends[index]];
    const std::string coding =
        end.quantisation.present() ? fmt::format(", scale {}, zero point {}", end.scale(), end.zero_point()) : "";
    lines +=
        line(fmt::format("{} {}", label, index),
             fmt::format("{} {}{}  {}", to_string(end.shape), name_of(end.type), coding, shorten_name(end.name, 60)));
  }
  return lines;
}

Json accuracy_fields(const quantise::Accuracy& accuracy) {
  Json fields{{"samples", accuracy.samples},
              {"held_out", accuracy.held_out},
              {"same_top_class", accuracy.same_top_class ? Json(*accuracy.same_top_class) : Json()},
              {"outputs", Json::array()},
              {"layers", Json::array()}};
  for (const auto& [name, db] : accuracy.outputs) fields["outputs"].push_back({{"name", name}, {"snr_db", db}});
  for (const quantise::LayerError& layer : accuracy.layers) {
    fields["layers"].push_back({{"uid", layer.op},
                                {"float_uid", layer.float_op},
                                {"type", layer.type},
                                {"name", layer.name},
                                {"snr_db", layer.accumulated_db},
                                {"own_snr_db", layer.own_db ? Json(*layer.own_db) : Json()}});
  }
  return fields;
}

std::string accuracy_text(const quantise::Accuracy& accuracy) {
  constexpr auto columns = "{:>5}  {:<24} {:>12} {:>10}  {}\n";
  std::string lines = fmt::format("Signal-to-noise ratio against the float model, on {} samples\n", accuracy.samples) +
                      fmt::format(columns, "#", "Operator", "Accumulated", "Own", "Name");
  for (const quantise::LayerError& layer : accuracy.layers) {
    lines += fmt::format(columns, static_cast<int>(layer.op) - 1, escape_terminal(layer.type),
                         quantise::describe_db(layer.accumulated_db).str(),
                         layer.own_db ? quantise::describe_db(*layer.own_db).str() : "",
                         escape_terminal(shorten_name(layer.name, 40)));
  }
  for (const Message& sentence : accuracy.describe()) lines += escape_terminal(sentence.str()) + '\n';
  return lines;
}

}  // namespace

ExitStatus edit_command(const Arguments& arguments) {
  const ModelPtr source = load_given(arguments);
  const edit::EditResult edited = edit::apply_edits(source, arguments.edits, arguments.job);
  const Model& model = *edited->model;
  edit::save_model(model, arguments.output_file, arguments.model, arguments.replace_source);
  const Graph& graph = model.graphs.front();
  const std::optional<quantise::Accuracy>& accuracy = edited->accuracy;
  std::vector<std::string> edits;
  std::vector<std::string> notes;
  for (const edit::Edit& made : arguments.edits) edits.push_back(edit::describe(made).str());
  for (const Message& note : edited->notes) notes.push_back(note.str());
  if (arguments.json) {
    Json fields{{"output", arguments.output_file},
                {"edits", edits},
                {"notes", notes},
                {"inputs", end_fields(graph, graph.inputs)},
                {"outputs", end_fields(graph, graph.outputs)},
                {"source_uids", edited->origins}};
    if (accuracy) fields["accuracy"] = accuracy_fields(*accuracy);
    print_json(fields);
    return Done;
  }
  std::string lines = accuracy ? accuracy_text(*accuracy) + '\n' : "";
  for (const std::string& words : edits) lines += line("Edit", words);
  lines += line("Operators", fmt::format("{}, from {}", model.operator_count(), source->operator_count()));
  lines += end_lines("Input", graph, graph.inputs) + end_lines("Output", graph, graph.outputs);
  for (const std::string& note : notes) lines += line("Note", note);
  print(lines + line("Written to", arguments.output_file));
  return Done;
}

ExitStatus quantise_command(const Arguments& arguments) {
  if (arguments.compiled_model.empty()) return edit_command(arguments);
  const auto* wanted = std::get_if<edit::Quantise>(&arguments.edits.front());
  if (wanted == nullptr || arguments.edits.size() > 1)
    throw Error(text("engine", "--compare takes both models as they are. Leave out the edits."));
  const ModelPtr floats = load_given(arguments);
  const samples::Inferences read =
      samples::read_inferences(*floats, wanted->paths, wanted->preparation, samples::Steps::IfSeveral, arguments.job);
  print_warnings(read.notes);
  const quantise::Accuracy accuracy =
      *quantise::measure_accuracy(*floats, **load_model(arguments.compiled_model), read.arrays, arguments.job);
  arguments.json ? print_json({{"accuracy", accuracy_fields(accuracy)}}) : print(accuracy_text(accuracy));
  return Done;
}

}  // namespace telltale::cli
