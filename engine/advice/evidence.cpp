#include "engine/advice/evidence.hpp"

#include <algorithm>
#include <set>

#include "engine/advice/phrases.hpp"
#include "engine/base/numeric.hpp"
#include "engine/compile/compile.hpp"
#include "engine/edit/apply.hpp"
#include "engine/ir/operands.hpp"
#include "engine/target/ini.hpp"

namespace telltale::advice {

std::vector<OpId> Group::operators() const {
  std::vector<OpId> uids;
  std::set<OpId> seen;
  for (const Layer* layer : layers) {
    if (seen.insert(layer->source).second) uids.push_back(layer->source);
  }
  return uids;
}

bool Trial::may_be_faster() const { return !gain || is_faster(gain); }

void Trial::offer_in(Finding& finding) const {
  finding.edits = edits;
  finding.gain = gain;
  finding.setting = setting;
  if (std::ranges::none_of(edits, edit::is_stand_in)) {
    finding.effort = Effort::Edit;
  } else if (gain) {
    finding.change =
        joined(finding.change, text("engine", "The gain is estimated from a stand-in with made-up weights."));
  }
}

Evidence::Evidence(const ModelAnalysis& model, const BoardLimits& limits, Gains gains, const Job& running_job)
    : analysis(*model.reportable().analysis),
      compiled(model.compiled()),
      options(model.options.value()),
      wanted(model.on_board(limits)),
      figures(model.headline.summary ? &*model.headline.summary : nullptr),
      measures(gains == Gains::Measured),
      job(running_job),
      shares_(analysis.operators.size() + 1) {
  if (compiled == nullptr) return;
  layers = model.ordered_layers();
  for (const Layer& layer : layers) shares_[static_cast<size_t>(layer.source)] += share_of(layer);
  if (analysis.source->format == ModelFormat::Tflite) decoding_ = edit::decoding_operators(main_graph());
}

std::vector<OpId> Evidence::on_cpu(const std::function<bool(const OperatorResult&)>& test) const {
  std::vector<OpId> uids;
  for (const OperatorResult& result : analysis.operators) {
    if (result.placement == Placement::Cpu && test(result)) uids.push_back(result.uid);
  }
  return uids;
}

Group Evidence::group(const std::function<bool(const Layer&)>& test) const {
  return group_anywhere([&](const Layer& layer) { return layer.op->on_npu() && test(layer); });
}

Group Evidence::group_anywhere(const std::function<bool(const Layer&)>& test) const {
  Group found;
  for (const Layer& layer : layers) {
    if (layer.source == OpId::None || !test(layer)) continue;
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
  if (!knows_time_of(operators))
    return static_cast<double>(operators.size()) / static_cast<double>(std::max<size_t>(1, analysis.operators.size()));
  double share = 0;
  for (const OpId uid : operators) share += shares_[static_cast<size_t>(uid)];
  return share;
}

bool Evidence::knows_time_of(const std::vector<OpId>& operators) const {
  if (compiled == nullptr) return false;
  const bool times_cpu = compiled->summary.counts_cpu_time();
  return std::ranges::all_of(operators, [&](OpId uid) {
    const bool opaque = is_one_of(source(uid)->kind, {OpKind::Custom, OpKind::Other});
    return analysis.result_of(uid).placement != Placement::Cpu ||
           (times_cpu && (!opaque || shares_[static_cast<size_t>(uid)] > 0));
  });
}

const Layer* Evidence::peak() const {
  const auto found = std::ranges::find_if(
      layers, [&](const Layer& layer) { return layer.op->uid == compiled->program.peak_operator; });
  return found == layers.end() ? nullptr : &*found;
}

bool Evidence::is_decoding(OpId uid) const {
  const size_t position = static_cast<size_t>(uid) - 1;
  return position < decoding_.size() && decoding_[position];
}

std::optional<Gain> Evidence::measure(const CompileOptions& alternative) const {
  if (!measures || compiled == nullptr) return std::nullopt;
  const Compilation other = compile(analysis.source, alternative, {.stop = job.stop, .threads = job.threads});
  job.checkpoint();
  return other.compiled ? std::optional(Gain{compiled->summary, other.compiled->summary}) : std::nullopt;
}

bool Evidence::can_make(const Edits& edits) const {
  job.checkpoint();
  return edit::apply_edits(analysis.source, edits).edited.has_value();
}

std::optional<Trial> Evidence::try_edits(const Edits& edits, CompileOptions alternative) const {
  job.checkpoint();
  const edit::EditResult result = edit::apply_edits(analysis.source, edits);
  if (!result) return std::nullopt;
  std::vector<OpId> pins;
  for (size_t index = 0; index < result->origins.size(); ++index) {
    if (std::ranges::count(alternative.pinned_to_cpu, result->origins[index]) > 0)
      pins.push_back(static_cast<OpId>(index + 1));
  }
  if (!std::ranges::is_permutation(pins, alternative.pinned_to_cpu)) alternative.pinned_to_cpu = pins;
  Trial trial{edits};
  if (alternative != options) trial.setting = alternative;
  if (!measures || compiled == nullptr) return trial;
  const Compilation other = compile(result->model, alternative, {.stop = job.stop, .threads = job.threads});
  job.checkpoint();
  if (!other.compiled) return std::nullopt;
  trial.gain = {compiled->summary, other.compiled->summary};
  return trial;
}

bool fails(const OperatorResult& result, std::string_view rule) {
  return std::ranges::find(result.reasons, rule, &Reason::id) != result.reasons.end();
}

bool is_faster(const std::optional<Gain>& gain) {
  return gain && gain->after.total_seconds < gain->before.total_seconds * (1 - least_share);
}

bool fits_whole(const Summary& summary) { return summary.fits() && !summary.arena_passes_sram_limit(); }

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
    const Target& target = evidence.analysis.target;
    options.target = {.arena_cache_size = target.mode.arena_cache_size,
                      .cpu_core = std::string(target.cpu.core->name),
                      .reference_kernels = options.target.reference_kernels};
  }
  options.target.accelerator = accelerator.name;
  return options;
}

const Accelerator& other_family(const Evidence& evidence) {
  const Accelerator& own = *evidence.analysis.target.accelerator;
  return *std::ranges::min_element(accelerators(), {}, [&](const Accelerator& other) {
    return std::pair(other.family() == own.family(), std::abs(other.macs - own.macs));
  });
}

std::optional<Trial> try_cut_before(const Evidence& evidence, const std::vector<OpId>& operators) {
  if (evidence.analysis.source->format != ModelFormat::Tflite) return std::nullopt;
  std::vector<bool> marked(evidence.main_graph().operators.size());
  for (const OpId uid : operators) {
    const OperatorResult& result = evidence.analysis.result_of(uid);
    if (result.subgraph != 0) return std::nullopt;
    marked[result.index] = true;
  }
  const std::optional<edit::Cut> cut = edit::cut_before(evidence.main_graph(), marked);
  return cut ? evidence.try_edits({*cut}) : std::nullopt;
}

bool offer_half_the_channels(const Evidence& evidence, const Group& group, Finding& finding) {
  constexpr size_t most_tried = 4;
  constexpr int32_t channel_step = 8;
  for (const Layer* layer : std::span(group.layers).first(std::min(group.layers.size(), most_tried))) {
    const OpView op = evidence.source(layer->source);
    if (layer->subgraph != 0 || weights_of(*op) == TensorId::None || op.output().shape.empty()) continue;
    const int32_t depth = op.output().shape.back();
    const auto half = static_cast<int32_t>(round_up(depth / 2, channel_step));
    const int32_t index = evidence.analysis.result_of(layer->source).index;
    const std::optional<Trial> trial =
        half < depth ? evidence.try_edits({edit::OtherChannels{index, half}}) : std::nullopt;
    if (!trial) continue;
    if (!trial->may_be_faster()) return false;
    trial->offer_in(finding);
    finding.remedy = with_time(text("engine", "Retrain with {fewer} channels instead of {depth} in {operator}")(
                                   half, depth, mention(evidence, layer->source)),
                               trial->gain);
    return true;
  }
  return false;
}

}  // namespace telltale::advice
