#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "app/cli/commands.hpp"
#include "app/cli/output.hpp"
#include "engine/edit/apply.hpp"
#include "engine/formats/escape.hpp"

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

}  // namespace

ExitStatus edit_command(const Arguments& arguments) {
  const ModelPtr source = *load_model(arguments.model);
  const edit::EditResult edited = edit::apply_edits(source, arguments.edits, arguments.job);
  const Model& model = *edited->model;
  edit::save_model(model, arguments.output_file, arguments.model, arguments.replace_source);
  const Graph& graph = model.graphs.front();
  std::vector<std::string> edits;
  std::vector<std::string> notes;
  for (const edit::Edit& made : arguments.edits) edits.push_back(edit::describe(made).str());
  for (const Message& note : edited->notes) notes.push_back(note.str());
  if (arguments.json) {
    print_json({{"output", arguments.output_file},
                {"edits", edits},
                {"notes", notes},
                {"inputs", end_fields(graph, graph.inputs)},
                {"outputs", end_fields(graph, graph.outputs)},
                {"source_uids", edited->origins}});
    return Done;
  }
  std::string lines;
  for (const std::string& words : edits) lines += line("Edit", words);
  lines += line("Operators", fmt::format("{} of {}", model.operator_count(), source->operator_count()));
  lines += end_lines("Input", graph, graph.inputs) + end_lines("Output", graph, graph.outputs);
  for (const std::string& note : notes) lines += line("Note", note);
  print(lines + line("Written to", arguments.output_file));
  return Done;
}

}  // namespace telltale::cli
