#include <algorithm>

#include <nlohmann/json.hpp>

#include "engine/export/runtime_info.hpp"

namespace telltale {
namespace {

using Json = nlohmann::json;

std::string graph_id(const Model& model, int32_t subgraph) {
  if (!model.graphs[subgraph].name.empty()) return model.graphs[subgraph].name;
  const auto signature = std::ranges::find(model.signatures, subgraph, &Signature::subgraph);
  if (signature != model.signatures.end() && !signature->key.empty()) return signature->key;
  return subgraph == 0 ? "main" : "subgraph_" + std::to_string(subgraph);
}

/// `each_graph` with the `results` of each subgraph. A node goes by its output's name if no other has it, or else by
/// its index.
std::string node_data(const Analysis& analysis, const Json& each_graph, const std::map<OpId, Json>& values) {
  std::map<std::pair<int32_t, std::string>, int> uses;
  for (const OperatorResult& result : analysis.operators) ++uses[{result.subgraph, analysis.source_of(result).name()}];
  Json graphs = Json::object();
  for (int32_t subgraph = 0; subgraph < std::ssize(analysis.source->graphs); ++subgraph)
    (graphs[graph_id(*analysis.source, subgraph)] = each_graph)["results"] = Json::object();
  for (const auto& [uid, value] : values) {
    const OperatorResult& result = analysis.result_of(uid);
    const std::string name = analysis.source_of(result).name();
    const bool by_name = !name.empty() && uses[{result.subgraph, name}] == 1;
    graphs[graph_id(*analysis.source, result.subgraph)]["results"][by_name ? name : std::to_string(result.index)] =
        value;
  }
  return graphs.dump(1, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace

std::string placement_node_data(const Analysis& analysis) {
  const auto look = [](const char* value, const char* fill, const char* ink) {
    return Json{{"value", value}, {"bgColor", fill}, {"textColor", ink}};
  };
  std::map<OpId, Json> values;
  for (const OperatorResult& result : analysis.operators) {
    values[result.uid] = result.placement == Placement::Npu   ? look("NPU", "#0072B2", "#FFFFFF")
                         : result.placement == Placement::Cpu ? look("CPU", "#E69F00", "#1A1D21")
                                                              : look("folded", "#8A8F98", "#1A1D21");
  }
  return node_data(analysis, {{"name", "Placement"}, {"showLabelCountColumnsInChildrenStatsTable", true}}, values);
}

std::string cycles_node_data(const ModelAnalysis& model) {
  std::map<OpId, int64_t> cycles;
  for (const Layer& layer : model.ordered_layers()) {
    if (layer.op->on_npu()) cycles[layer.source] += layer.cycles;
  }
  std::map<OpId, Json> values;
  for (const auto& [uid, count] : cycles) values[uid] = {{"value", count}};
  const Json gradient{{{"stop", 0}, {"bgColor", "#FFFFFF"}}, {{"stop", 1}, {"bgColor", "#D55E00"}}};
  return node_data(*model.analysis(), {{"name", "Estimated NPU cycles"}, {"gradient", gradient}}, values);
}

}  // namespace telltale
