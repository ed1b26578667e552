#include <algorithm>
#include <set>

#include "engine/advice/phrases.hpp"
#include "engine/base/numeric.hpp"
#include "engine/ir/operands.hpp"

// Advice on layers whose shape suits the NPU badly.
namespace telltale::advice {
namespace {

bool is_convolution(const Layer& layer) { return layer.op->is(Trait::Convolves) && layer.op->kind != OpKind::Conv3d; }

/// The attribute that makes several NPU operations of one operator, and what to use instead.
std::optional<std::pair<Message, Text>> awkward_attribute(const Layer& layer) {
  const OpView op = layer.op;
  const auto largest = [](Size size) { return std::max(size.height, size.width); };
  const bool pool = op->is(Trait::Pools);
  if (!pool && !is_convolution(layer)) return std::nullopt;
  const Size stride = pool ? op->as<Pool>().stride : op->as<Convolution>().stride;
  if (largest(stride) > (op->kind == OpKind::TransposeConv ? 2 : 3))
    return {{text("engine", "its stride of {stride}")(to_string(stride)),
             text("engine", "Retrain with layers of stride 2: two of them for a stride of 4")}};
  if (const Size dilation = op->as<Convolution>().dilation; largest(dilation) > 2)
    return {{text("engine", "its dilation of {dilation}")(to_string(dilation)),
             text("engine", "Retrain with a dilation of 1 or 2, on a smaller feature map")}};
  if (op->kind == OpKind::Conv2d && op.input(Operand::Weights).shape.back() != op.input().shape.back())
    return {{text("engine", "its {count} groups")(op.input().shape.back() / op.input(Operand::Weights).shape.back()),
             text("engine", "Retrain with an ordinary or a depthwise convolution")}};
  if (op->kind == OpKind::DepthwiseConv2d && op.input().shape.back() > 1 &&
      op.result().shape.back() != op.input().shape.back())
    return {{text("engine", "its depth multiplier"),
             text("engine", "Retrain with a depth multiplier of 1, and widen with a 1x1 convolution")}};
  if (op.result().shape.front() > 1)
    return {{text("engine", "its batch of {size}")(op.result().shape.front()),
             text("engine", "Export the model with a batch of 1")}};
  return std::nullopt;
}

void many_operations(const Evidence& evidence, Findings& findings) {
  constexpr int64_t many = 16;
  const auto is_split = [&](const Layer& layer) { return layer.operations >= many && awkward_attribute(layer); };
  std::set<std::string_view> remedies_given;
  for (const Layer* layer : evidence.group(is_split).layers) {
    const auto [attribute, remedy] = awkward_attribute(*layer).value();
    if (!remedies_given.insert(remedy.source).second) continue;
    const Group alike = evidence.group([&, source = remedy.source](const Layer& other) {
      return is_split(other) && awkward_attribute(other).value().second.source == source;
    });
    if (alike.share <= large_share) continue;
    Finding finding = time_finding(evidence, alike, "speed.many-operations", Effort::Retraining,
                                   text("engine", "{types} split into many NPU operations"));
    finding.cause =
        joined(finding.cause, text("engine", "The slowest becomes {count} NPU operations, because of {attribute}.")(
                                  layer->operations, attribute));
    finding.remedy = remedy;
    findings.push_back(std::move(finding));
  }
}

void odd_channels(const Evidence& evidence, Findings& findings) {
  constexpr int32_t brick = 16;
  constexpr size_t most_tried = 8;
  const auto depth_of = [&](const Layer& layer) { return evidence.source(layer.source).output().shape.back(); };
  const Group odd = evidence.group([&](const Layer& layer) {
    if (!is_convolution(layer) || layer.subgraph != 0 || !evidence.source(layer.source)->is(Trait::Convolves))
      return false;
    const int32_t depth = depth_of(layer);
    return depth > brick && depth % brick >= 1 && depth % brick <= 4 && round_up(depth, brick) * 10 >= depth * 11;
  });
  if (odd.share < least_share) return;
  // The edit refuses the channels that an output or a decoding needs, which are not the author's to choose.
  Edits edits;
  Group free;
  for (const Layer* layer : std::span(odd.layers).first(std::min(odd.layers.size(), most_tried))) {
    const edit::OtherChannels fewer{evidence.analysis.result_of(layer->source).index, depth_of(*layer) / brick * brick};
    if (!evidence.can_make({fewer})) continue;
    edits.emplace_back(fewer);
    free.layers.push_back(layer);
    free.share += evidence.share_of(*layer);
  }
  const std::optional<Trial> trial = free.share < least_share ? std::nullopt : evidence.try_edits(edits);
  if (!trial || !trial->may_be_faster()) return;
  const int32_t depth = depth_of(free.slowest());
  Finding finding = time_finding(evidence, free, "speed.channels", Effort::Retraining,
                                 text("engine", "{types} with padded channels"));
  finding.cause =
      joined(finding.cause,
             text("engine", "The slowest has {depth} channels, and channels are padded to a multiple of 16.")(depth));
  finding.change = text("engine", "Round down to {fewer}, or up to {more} at little cost.")(depth / brick * brick,
                                                                                            round_up(depth, brick));
  finding.remedy = with_time(text("engine", "Retrain with channels rounded down to a multiple of 16"), trial->gain);
  trial->offer_in(finding);
  findings.push_back(std::move(finding));
}

bool waits_for_weights(const Layer& layer) {
  return layer.weight_wait_cycles * 2 > layer.cycles && layer.source_weight_bytes > 0;
}

void weight_waits(const Evidence& evidence, Findings& findings) {
  const Group waiting = evidence.group(waits_for_weights);
  if (waiting.share < least_share) return;
  Finding finding = time_finding(evidence, waiting, "speed.weights", Effort::Retraining,
                                 text("engine", "{types} waiting for weights"));
  finding.change = text("engine",
                        "Use fewer classes or channels, prune or cluster the weights, or keep them in a faster "
                        "memory. More MACs will not help.");
  finding.remedy = text("engine", "Prune or cluster the weights, so that they compress better");
  CompileOptions buffered = evidence.options;
  buffered.goal = Goal::Performance;
  const bool offered = std::ranges::count(findings, "sram.price-of-size", &Finding::id) > 0;
  const std::optional<Gain> gain = offered || buffered == evidence.options ? std::nullopt : evidence.measure(buffered);
  if (is_faster(gain) && gain->after.fits()) {
    finding.effort = Effort::Setting;
    finding.change = text("engine", "Optimise for performance, which spends SRAM on fetching weights ahead.");
    finding.remedy = with_time(text("engine", "Optimise for performance"), gain);
    finding.gain = gain;
    finding.setting = buffered;
  } else if (waiting.share <= large_share) {
    return;
  } else {
    offer_half_the_channels(evidence, waiting, finding);
  }
  findings.push_back(std::move(finding));
}

void idle_macs(const Evidence& evidence, Findings& findings) {
  const Accelerator& own = *evidence.analysis.target.accelerator;
  const auto use_of = [&](const Layer& layer) {
    return static_cast<double>(layer.macs) / own.macs / static_cast<double>(std::max<int64_t>(1, layer.cycles));
  };
  const Group idle = evidence.group([&](const Layer& layer) {
    if (!is_one_of(layer.op->kind, {OpKind::Conv2d, OpKind::DepthwiseConv2d}) || waits_for_weights(layer)) return false;
    const bool thin = std::min(layer.op.input().shape.back(), layer.op.result().shape.back()) < 8;
    return evidence.share_of(layer) >= least_share &&
           (layer.op->kind == OpKind::Conv2d ? thin && use_of(layer) < 0.3 : use_of(layer) < 0.15);
  });
  if (idle.share <= large_share) return;
  Finding finding = time_finding(evidence, idle, "speed.mac-use", Effort::Retraining,
                                 text("engine", "{types} with low MAC utilisation"));
  finding.severity = Severity::Note;
  finding.cause = joined(
      finding.cause, text("engine", "The slowest uses {use} of the MACs, because it is depthwise or has few channels.")(
                         percent(use_of(idle.slowest()))));
  finding.change =
      text("engine",
           "Early in the network, an ordinary convolution with 8 or more channels does more in about the same time.");
  finding.remedy = text("engine", "Retrain with earlier downsampling, so that these layers have fewer pixels");
  offer_half_the_channels(evidence, idle, finding);
  findings.push_back(std::move(finding));
}

}  // namespace

void advise_on_layers(const Evidence& evidence, Findings& findings) {
  for (const auto rule : {many_operations, odd_channels, weight_waits, idle_macs}) rule(evidence, findings);
}

}  // namespace telltale::advice
