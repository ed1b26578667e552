#include "engine/edit/apply.hpp"

#include <filesystem>
#include <map>

#include "engine/base/files.hpp"
#include "engine/base/native_path.hpp"
#include "engine/edit/draft.hpp"
#include "engine/formats/tflite/writer.hpp"
#include "engine/ir/stand_in.hpp"
#include "engine/samples/inputs.hpp"

namespace telltale::edit {
namespace {

void require_editable(const Model& model) {
  if (is_compiled(model)) throw Error(text("engine", "A compiled model cannot be edited. Open its source model."));
  if (model.format != ModelFormat::Tflite) throw Error(text("engine", "Only a TFLite model can be edited."));
}

/// Origins, notes and errors speak only of this edit.
template <typename Change>
EditedModel made_from(const Model& model, const Change& change, const Job& /*job*/) {
  Draft draft{model};
  make(change, draft);
  if (is_stand_in(Edit(change))) mark_as_stand_in(draft.model);
  EditedModel after = write_edited(draft.model);
  after.notes = std::move(draft.notes);
  return after;
}

EditedModel made_from(const Model& model, const Quantise& change, const Job& job) {
  quantise::refuse_unless_float(model);
  samples::Inferences read =
      samples::read_inferences(model, change.paths, change.preparation, samples::Steps::IfSeveral, job);
  const quantise::QuantisedModel made = *quantise::quantise_model(model, read.arrays, change.activations, job);
  std::ranges::copy(made.warnings, std::back_inserter(read.notes));
  return {.model = made.model, .origins = made.origins, .notes = std::move(read.notes), .accuracy = made.accuracy};
}

/// What is still true of the operators that a cut has left.
quantise::Accuracy carried_over(const quantise::Accuracy& before, const std::vector<OpId>& origins) {
  std::map<OpId, quantise::LayerError> by_uid;
  for (const quantise::LayerError& layer : before.layers) by_uid[layer.op] = layer;
  quantise::Accuracy after{.samples = before.samples, .held_out = before.held_out};
  for (size_t index = 0; index < origins.size(); ++index) {
    if (const auto found = by_uid.find(origins[index]); found != by_uid.end())
      after.layers.emplace_back(found->second).op = static_cast<OpId>(index + 1);
  }
  return after;
}

EditedModel apply_edit(const EditedModel& before, const Edit& edit, const Job& job) {
  require_editable(*before.model);
  EditedModel after = std::visit([&](const auto& change) { return made_from(*before.model, change, job); }, edit);
  if (after.accuracy) {
    for (quantise::LayerError& layer : after.accuracy->layers) layer.float_op = before.origin_of(layer.float_op);
  } else if (before.accuracy && !is_stand_in(edit) && !std::holds_alternative<InputShape>(edit)) {
    after.accuracy = carried_over(*before.accuracy, after.origins);
  }
  for (OpId& origin : after.origins) origin = origin == OpId::None ? origin : before.origin_of(origin);
  after.notes.insert(after.notes.begin(), before.notes.begin(), before.notes.end());
  after.source = before.source;
  after.edits = before.edits;
  after.edits.push_back(edit);
  return after;
}

std::vector<OpId> uids_of(const Model& model) {
  std::vector<OpId> uids;
  for (const Graph& graph : model.graphs) {
    for (const OperatorPtr& op : graph.operators) uids.push_back(op->uid);
  }
  return uids;
}

Message with_help(const Message& cause, const Edit& help) {
  const std::vector<std::string> words = edit_words({&help, 1});
  if (std::holds_alternative<CutDecoding>(help))
    return text("engine", "{cause} Cut the decoding first ({options}).")(cause, words.front());
  return text("engine", "{cause} Cut the model before it first ({options}).")(cause,
                                                                              words.front() + ' ' + words.back());
}

}  // namespace

EditResult apply_edits(const ModelPtr& source, std::span<const Edit> edits, const Job& job) {
  return apply_edits({.model = source, .origins = uids_of(*source), .source = source}, edits, job);
}

EditResult apply_edits(EditedModel edited, std::span<const Edit> edits, const Job& job) {
  for (size_t index = 0; index < edits.size(); ++index) {
    const auto refusal = [&](const Message& cause) {
      return text("engine", "{edit}: this edit cannot be made. {cause}")(describe(edits[index]), cause);
    };
    try {
      job.checkpoint();
      edited = apply_edit(edited, edits[index], job);
    } catch (const OperatorFault& fault) {
      const Message cause = fault.help ? with_help(fault.message(), *fault.help) : fault.message();
      return {.refusal = {refusal(cause), index, edited.origin_of(fault.op), fault.help}};
    } catch (...) {
      return {.refusal = {refusal(describe_current_exception()), index}};
    }
  }
  return {std::move(edited)};
}

EditedModel write_edited(const Model& changed) {
  return {*load_model(write_tflite(changed), "the edited model"), uids_of(changed)};
}

Operator with_own_options(Operator op) {
  if (!op.source) return op;
  SourceRecord record = *op.source;
  record.index = -1;
  op.source = std::make_shared<const SourceRecord>(std::move(record));
  return op;
}

void save_model(const Model& model, const std::string& path, const std::string& source_path, bool may_replace_source) {
  refuse_stand_in(model);
  std::error_code missing;
  if (!may_replace_source && std::filesystem::equivalent(native_path(path), native_path(source_path), missing))
    throw Error(text("engine", "\"{path}\" is the source model. Choose another name.")(path));
  write_file(path, model.file.span());
}

}  // namespace telltale::edit
