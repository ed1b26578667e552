#include <algorithm>
#include <set>

#include "engine/advice/evidence.hpp"
#include "engine/base/numeric.hpp"
#include "engine/ir/operands.hpp"

// Advice on where the NPU's time goes.
namespace telltale::advice {
namespace {

bool is_convolution(const Layer& layer) { return layer.op->is(Trait::Convolves) && layer.op->kind != OpKind::Conv3d; }

/// Worth a word: it takes some time, or is at the memory peak.
bool matters(const Evidence& evidence, const Group& group) {
  return group.share >= least_share || std::ranges::find(group.layers, evidence.peak()) != group.layers.end();
}

Message time_of(const Evidence& evidence, const Group& group) {
  return text("engine", "{share} of the time goes on {operators}.")(percent(group.share),
                                                                    mention(evidence, group.operators()));
}

bool is_faster(const std::optional<Gain>& gain) {
  return gain && gain->after.total_seconds < gain->before.total_seconds * (1 - least_share);
}

void channels_first(const Evidence& evidence, Findings& findings) {
  const Group transposes = evidence.group([](const Layer& layer) {
    if (layer.op->kind != OpKind::Transpose) return false;
    const std::vector<int64_t> order = integers_of(layer.op.input(Operand::Axes));
    const bool moves_channels = !order.empty() && order.back() != std::ssize(order) - 1;
    return order.size() >= 3 && order.front() == 0 && moves_channels;
  });
  if (!matters(evidence, transposes)) return;
  findings.push_back(transposes.finding(
      "speed.transposes", Effort::ReExport,
      text("engine", "{time} These transposes move the channels, as a channels-first export does.")(
          time_of(evidence, transposes)),
      text("engine",
           "Export the model channels-last. Drop a transpose at an output, and index that output differently.")));
}

/// The LOGISTIC and MUL of each product of a tensor and its own sigmoid.
std::set<OpId> silu_operators(const Model& model) {
  std::set<OpId> uids;
  for (const Graph& graph : model.graphs) {
    const GraphIndex index(graph);
    for (const OperatorPtr& sigmoid : graph.operators) {
      if (sigmoid->kind != OpKind::Logistic) continue;
      for (const size_t reader : index.consumers(sigmoid->outputs.front())) {
        const Operator& product = *graph.operators[reader];
        if (product.kind == OpKind::Mul && std::ranges::count(product.inputs, sigmoid->input(0)) == 1)
          uids.insert({sigmoid->uid, product.uid});
      }
    }
  }
  return uids;
}

void silu(const Evidence& evidence, Findings& findings) {
  const std::set<OpId> members = silu_operators(*evidence.analysis.source);
  // One that became a table in a convolution's output stage costs nothing, and that layer's source is the convolution.
  const Group pairs = evidence.group([&](const Layer& layer) { return members.contains(layer.source); });
  if (pairs.share < least_share) return;
  Finding finding = pairs.finding(
      "speed.silu", Effort::Retraining,
      text("engine", "{time} They multiply a tensor by its own sigmoid (SiLU).")(time_of(evidence, pairs)),
      text("engine",
           "With int8 tensors the compiler makes SiLU a table in the convolution before it. Otherwise retrain with "
           "ReLU."));
  CompileOptions with_tables = evidence.options;
  std::erase_if(with_tables.disabled_passes, [](const std::string& pass) { return pass.ends_with("-tables"); });
  if (with_tables != evidence.options && is_faster(finding.gain = evidence.measure(with_tables))) {
    finding.effort = Effort::Setting;
    finding.change = text("engine", "Leave the passes that make and fuse tables on.");
    finding.setting = with_tables;
  } else {
    finding.gain.reset();
  }
  findings.push_back(std::move(finding));
}

/// The attribute that makes several NPU operations of one operator, and what to use instead.
std::optional<std::pair<Message, Text>> awkward_attribute(const Layer& layer) {
  const OpView op = layer.op;
  const auto largest = [](Size size) { return std::max(size.height, size.width); };
  const bool pool = op->is(Trait::Pools);
  if (!pool && !is_convolution(layer)) return std::nullopt;
  const Size stride = pool ? op->as<Pool>().stride : op->as<Convolution>().stride;
  if (largest(stride) > (op->kind == OpKind::TransposeConv ? 2 : 3))
    return {{text("engine", "its stride of {stride}")(to_string(stride)),
             text("engine", "Use layers of stride 2 instead: two of them for a stride of 4.")}};
  if (const Size dilation = op->as<Convolution>().dilation; largest(dilation) > 2)
    return {{text("engine", "its dilation of {dilation}")(to_string(dilation)),
             text("engine", "Use a dilation of 1 or 2, on a smaller feature map.")}};
  if (op->kind == OpKind::Conv2d && op.input(Operand::Weights).shape.back() != op.input().shape.back())
    return {{text("engine", "its {count} groups")(op.input().shape.back() / op.input(Operand::Weights).shape.back()),
             text("engine", "Use an ordinary or a depthwise convolution.")}};
  if (op->kind == OpKind::DepthwiseConv2d && op.input().shape.back() > 1 &&
      op.result().shape.back() != op.input().shape.back())
    return {{text("engine", "its depth multiplier"),
             text("engine", "Use a depth multiplier of 1, and widen with a 1x1 convolution.")}};
  if (op.result().shape.front() > 1)
    return {{text("engine", "its batch of {size}")(op.result().shape.front()),
             text("engine", "Export the model with a batch of 1.")}};
  return std::nullopt;
}

void many_operations(const Evidence& evidence, Findings& findings) {
  constexpr int64_t many = 16;
  const Group split = evidence.group([&](const Layer& layer) {
    return layer.operations >= many && evidence.share_of(layer) >= least_share && awkward_attribute(layer);
  });
  std::set<std::string_view> remedies_given;
  for (const Layer* layer : split.layers) {
    const auto [attribute, remedy] = *awkward_attribute(*layer);
    if (!remedies_given.insert(remedy.source).second) continue;
    const Group alike = evidence.group([&, source = remedy.source](const Layer& other) {
      return std::ranges::count(split.layers, &other) > 0 && awkward_attribute(other)->second.source == source;
    });
    findings.push_back(
        alike.finding("speed.many-operations", Effort::Retraining,
                      text("engine", "{time} The slowest becomes {count} NPU operations, because of {attribute}.")(
                          time_of(evidence, alike), layer->operations, attribute),
                      remedy));
  }
}

void odd_channels(const Evidence& evidence, Findings& findings) {
  const Group odd = evidence.group([](const Layer& layer) {
    if (!is_convolution(layer)) return false;
    const std::vector<TensorId>& outputs = layer.op.graph().outputs;
    const int32_t depth = layer.op.result().shape.back();
    const bool wasteful = depth > 16 && depth % 16 >= 1 && depth % 16 <= 4 && round_up(depth, 16) * 10 >= depth * 11;
    // An output's channels are the task's, and not the author's to choose.
    return wasteful && std::ranges::count(outputs, layer.op->outputs.front()) == 0;
  });
  if (!matters(evidence, odd)) return;
  const int32_t depth = odd.slowest().op.result().shape.back();
  findings.push_back(odd.finding(
      "speed.channels", Effort::Retraining,
      text("engine", "{time} The slowest has {depth} channels, and the NPU stores and fetches them in sixteens.")(
          time_of(evidence, odd), depth),
      text("engine", "Round down to {fewer}, or up to {more} at little cost.")(depth / 16 * 16, round_up(depth, 16))));
}

bool waits_for_weights(const Layer& layer) { return layer.weight_wait_cycles * 2 > layer.cycles; }

void weight_waits(const Evidence& evidence, Findings& findings) {
  const Group waiting = evidence.group([&](const Layer& layer) { return waits_for_weights(layer); });
  if (waiting.share < least_share) return;
  Finding finding =
      waiting.finding("speed.weights", Effort::Retraining,
                      text("engine", "{time} Most of that is a wait for weights.")(time_of(evidence, waiting)),
                      text("engine",
                           "Use fewer classes or channels, prune or cluster the weights, or keep them in a faster "
                           "memory. More MACs will not help."));
  CompileOptions buffered = evidence.options;
  buffered.goal = Goal::Performance;
  const std::optional<Gain> gain = buffered == evidence.options ? std::nullopt : evidence.measure(buffered);
  if (is_faster(gain) && gain->after.fits()) {
    finding.effort = Effort::Setting;
    finding.change = text("engine", "Optimise for performance, which spends SRAM on fetching weights ahead.");
    finding.gain = gain;
    finding.setting = buffered;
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
  if (idle.layers.empty()) return;
  Finding finding = idle.finding(
      "speed.mac-use", Effort::Retraining,
      text("engine", "{time} The slowest keeps {use} of the MACs busy, being depthwise or having few channels.")(
          time_of(evidence, idle), percent(use_of(idle.slowest()))),
      text("engine",
           "Early in the network, an ordinary convolution with 8 or more channels does more in about the same time."));
  const Accelerator* smaller = nullptr;
  for (const Accelerator& other : accelerators())
    smaller = other.product == own.product && other.macs < own.macs ? &other : smaller;
  // Half the MACs can only come cheap if most of the time is spent like this.
  const std::optional<Gain> gain =
      smaller != nullptr && idle.share > 0.5 ? evidence.measure(moved_to(evidence, *smaller)) : std::nullopt;
  if (gain && gain->after.total_seconds < gain->before.total_seconds * 1.25) {
    finding.change =
        text("engine", "{change} Or use {accelerator}, which is nearly as fast here.")(finding.change, smaller->title);
    finding.gain = gain;
    finding.setting = moved_to(evidence, *smaller);
  }
  findings.push_back(std::move(finding));
}

void wide_activations(const Evidence& evidence, Findings& findings) {
  const Group wide = evidence.group([](const Layer& layer) {
    return !layer.op->outputs.empty() && layer.op.output().type == DataType::Int16 && layer.cycles > 0;
  });
  if (!matters(evidence, wide)) return;
  findings.push_back(wide.finding(
      "speed.int16", Effort::ReExport,
      text("engine", "{time} Their int16 tensors are twice the size of int8 ones, and halve the rate of MACs.")(
          time_of(evidence, wide)),
      text("engine", "Use int8 activations where the accuracy allows.")));
}

void copies(const Evidence& evidence, Findings& findings) {
  const Group copied = evidence.group([&](const Layer& layer) {
    return layer.cycles > 0 &&
           is_one_of(evidence.source(layer.source)->kind, {OpKind::Concatenation, OpKind::Pack, OpKind::Quantize});
  });
  if (copied.share < least_share) return;
  findings.push_back(copied.finding("speed.copies", Effort::ReExport,
                                    text("engine", "{time} They only copy or requantise.")(time_of(evidence, copied)),
                                    text("engine",
                                         "Give the inputs of a concatenation the scale of its output, and the model's "
                                         "ends the type int8, so that the data is written in place.")));
}

}  // namespace

void advise_on_speed(const Evidence& evidence, Findings& findings) {
  for (const auto rule :
       {channels_first, silu, many_operations, odd_channels, weight_waits, idle_macs, wide_activations, copies})
    rule(evidence, findings);
}

}  // namespace telltale::advice
