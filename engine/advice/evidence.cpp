#include "engine/advice/evidence.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/compile/compile.hpp"
#include "engine/formats/escape.hpp"
#include "engine/target/ini.hpp"

namespace telltale::advice {

std::vector<OpId> Group::operators() const {
  std::vector<OpId> uids;
  for (const Layer* layer : layers) uids.push_back(layer->source);
  return uids;
}

Finding Group::finding(std::string_view id, Effort effort, Message cause, Message change) const {
  return {id, Severity::Warning, effort, std::move(cause), std::move(change), operators(), share};
}

Evidence::Evidence(const ModelAnalysis& model, const BoardLimits& limits, Gains gains, const Job& running_job)
    : analysis(*model.reportable().analysis),
      compiled(model.compiled()),
      options(model.options.value()),
      wanted(model.on_board(limits)),
      figures(model.headline.summary ? &*model.headline.summary : nullptr),
      measures(gains == Gains::Measured),
      job(running_job) {
  if (compiled != nullptr) layers = model.ordered_layers();
}

std::vector<OpId> Evidence::on_cpu(const std::function<bool(const OperatorResult&)>& test) const {
  std::vector<OpId> uids;
  for (const OperatorResult& result : analysis.operators) {
    if (result.placement == Placement::Cpu && test(result)) uids.push_back(result.uid);
  }
  return uids;
}

Group Evidence::group(const std::function<bool(const Layer&)>& test) const {
  Group found;
  for (const Layer& layer : layers) {
    if (!layer.op->on_npu() || !test(layer)) continue;
    found.layers.push_back(&layer);
    found.share += share_of(layer);
  }
  std::ranges::stable_sort(found.layers, std::greater(), &Layer::seconds);
  return found;
}

double Evidence::share_of(const Layer& layer) const {
  return layer.seconds > 0 ? layer.seconds / compiled->summary.total_seconds : 0;
}

double Evidence::share_of(const std::vector<OpId>& operators) const {
  return static_cast<double>(operators.size()) / static_cast<double>(std::max<size_t>(1, analysis.operators.size()));
}

const Layer* Evidence::peak() const {
  const auto found = std::ranges::find_if(
      layers, [&](const Layer& layer) { return layer.op->uid == compiled->program.peak_operator; });
  return found == layers.end() ? nullptr : &*found;
}

std::optional<Gain> Evidence::measure(const CompileOptions& alternative) const {
  if (!measures || compiled == nullptr) return std::nullopt;
  const Compilation other = compile(analysis.source, alternative, {.stop = job.stop, .threads = job.threads});
  job.checkpoint();
  return other.compiled ? std::optional(Gain{compiled->summary, other.compiled->summary}) : std::nullopt;
}

bool fails(const OperatorResult& result, std::string_view rule) {
  return std::ranges::find(result.reasons, rule, &Reason::id) != result.reasons.end();
}

Message mention(OpView op) { return text("engine", "{type} \"{name}\"")(op->type(), shorten_name(op.name(), 60)); }

Message mention(const Evidence& evidence, const std::vector<OpId>& operators) {
  const Message first = mention(evidence.source(operators.front()));
  return operators.size() == 1 ? first : text("engine", "{first} and {count} more")(first, operators.size() - 1);
}

std::string percent(double share) { return fmt::format("{:.{}f}%", share * 100, share < 0.095 ? 1 : 0); }

CompileOptions unpinned(const Evidence& evidence, const std::vector<OpId>& operators) {
  CompileOptions options = evidence.options;
  for (const OpId uid : operators) {
    std::erase(options.pinned_to_cpu, uid);
    std::erase_if(options.ignored_types,
                  [&](const std::string& type) { return same_name(type, evidence.source(uid)->type()); });
  }
  return options;
}

CompileOptions moved_to(const Evidence& evidence, const Accelerator& accelerator) {
  CompileOptions options = evidence.options;
  if (accelerator.product != evidence.analysis.target.accelerator->product) {
    options.target.config_files.clear();
    options.target.system = options.target.memory_mode = "";
    options.target.arena_cache_size = evidence.analysis.target.mode.arena_cache_size;
  }
  options.target.accelerator = accelerator.name;
  return options;
}

}  // namespace telltale::advice
