#include "engine/passes/pass_manager.hpp"

#include <algorithm>
#include <array>

#include "engine/ir/verifier.hpp"

namespace telltale {
namespace {

constexpr auto passes = std::to_array<Pass>({
    {"fold-constants", text("engine", "Fold constants"),
     text("engine", "Computes at compile time the values and sizes that depend only on constants and static shapes."),
     fold_constants},
    {"remove-dead-code", text("engine", "Remove dead code"),
     text("engine", "Drops operators whose results nothing reads."), remove_dead_code},
    {"densify-constants", text("engine", "Densify constants"),
     text("engine", "Writes sparse weights out in full, for the NPU's own compression."), densify_constants},
    {"merge-dilation", text("engine", "Merge dilation"),
     text("engine", "Turns SPACE_TO_BATCH_ND, a convolution and BATCH_TO_SPACE_ND into one dilated convolution."),
     merge_dilation},
    {"make-tables", text("engine", "Make LUTs"),
     text("engine", "Replaces a chain of elementwise operators on one 8-bit tensor by a LUT of its 256 results."),
     make_tables},
    {"remove-float-islands", text("engine", "Remove float islands"),
     text("engine",
          "Replaces float operators between DEQUANTIZE and QUANTIZE by integer ones, where they only move values or "
          "are elementwise functions."),
     remove_float_islands},
    {"place", text("engine", "Place operators"),
     text("engine", "Gives the NPU every operator that meets all of its rules, and the CPU the rest."), place_operators,
     true},
    {"fuse-rescales", text("engine", "Fuse rescales"),
     text("engine", "Moves each RESCALE into the operator that makes its input or reads its result."), fuse_rescales,
     false, true},
    {"sink-rearrangements", text("engine", "Sink transposes and reshapes"),
     text("engine", "Moves transposes and reshapes behind elementwise operators, so that they meet and cancel."),
     sink_rearrangements, false, true},
    {"cancel-rearrangements", text("engine", "Cancel transposes and reshapes"),
     text("engine", "Merges transposes and reshapes that follow each other, and drops those that move nothing."),
     cancel_rearrangements},
    {"sink-concatenations", text("engine", "Sink concatenations"),
     text("engine", "Takes a softmax or an activation of each part of a concatenation, before the parts are joined."),
     sink_concatenations},
    {"broadcast-tiles", text("engine", "Broadcast tiles"),
     text("engine",
          "Lets an elementwise operator repeat an operand as it reads, so that a TILE before it is not stored."),
     broadcast_tiles},
    {"remove-dead-channels", text("engine", "Remove dead channels"),
     text("engine",
          "Drops the channels that are constant, or whose weights are zero in every operator that reads them."),
     remove_dead_channels},
    {"fold-padding", text("engine", "Fold padding"),
     text("engine",
          "Lets a convolution pad its input as it reads, so that a PAD before it is not copied through memory."),
     fold_padding},
    {"fuse-activations", text("engine", "Fuse activations"),
     text("engine", "Fuses a RELU, RELU6 or other clamp into the output stage of the operator before it."),
     fuse_activations},
    {"fuse-tables", text("engine", "Fuse LUTs"),
     text("engine", "Fuses a LUT into the output stage of the operator before it, which saves a pass through memory."),
     fuse_tables},
    {"order-operators", text("engine", "Order operators"),
     text("engine", "Brings the CPU's operators together, so that the NPU is started as few times as possible."),
     order_operators},
    {"use-views", text("engine", "Use views"),
     text("engine",
          "Lets neighbours read and write reshapes, slices and concatenations in place, instead of copying them."),
     use_views},
});

void check_names(const std::vector<std::string>& disabled) {
  std::string choices;
  for (const Pass& pass : passes) {
    if (!pass.required) choices += (choices.empty() ? "" : ", ") + std::string(pass.name);
  }
  for (const std::string& name : disabled) {
    if (std::ranges::any_of(passes, [&](const Pass& pass) { return pass.name == name && !pass.required; })) continue;
    throw Error(
        text("engine", "\"{name}\" is not a pass that can be turned off; the choices are {names}.")(name, choices));
  }
}

}  // namespace

std::span<const Pass> all_passes(ModelFormat format) {
  static const std::vector<Pass> shared = [] {
    std::vector<Pass> list(passes.begin(), passes.end());
    std::erase_if(list, [](const Pass& pass) { return pass.only_for_tosa; });
    return list;
  }();
  return format == ModelFormat::Tosa ? std::span<const Pass>(passes) : shared;
}

PassResults run_passes(const Model& model, Family family, const ReasonsByOperator& pinned,
                       const std::vector<std::string>& disabled, const Job& job, bool approximate) {
  check_names(disabled);
  PassResults results;
  auto last_uid = static_cast<int32_t>(model.operator_count());
  for (const Pass& pass : all_passes(model.format)) {
    if (std::ranges::find(disabled, pass.name) != disabled.end()) continue;
    job.report(pass.title, 0.1 * static_cast<double>(results.records.size()) / passes.size());
    const std::vector<Graph>& before = results.records.empty() ? model.graphs : results.records.back().graphs;
    PassRecord record{pass.name, pass.title, pass.sentence, before};
    for (size_t index = 0; index < before.size(); ++index) {
      Graph& graph = record.graphs[index];
      {
        Rewriter rewriter(graph, last_uid, record.changes);
        pass.run(rewriter, {family, index == 0, pinned, results.reasons,
                            approximate ? &results.approximations : nullptr, record.declined});
      }
      if (graph.operators == before[index].operators && graph.tensors == before[index].tensors) continue;
      record.did_something = true;
      if (const std::optional<Message> fault = structural_fault(graph)) {
        throw InternalError("the pass " + std::string(pass.name) + " broke the graph: " + fault->str());
      }
    }
    results.records.push_back(std::move(record));
  }
  return results;
}

}  // namespace telltale
