#include "engine/edit/apply.hpp"

#include <filesystem>

#include "engine/base/files.hpp"
#include "engine/edit/draft.hpp"
#include "engine/formats/tflite/writer.hpp"
#include "engine/ir/stand_in.hpp"

namespace telltale::edit {
namespace {

void require_editable(const Model& model) {
  if (is_compiled(model)) throw Error(text("engine", "A compiled model cannot be edited. Open its source model."));
  if (model.format != ModelFormat::Tflite) throw Error(text("engine", "Only a TFLite model can be edited."));
}

EditedModel apply_edit(const EditedModel& before, const Edit& edit) {
  require_editable(*before.model);
  Draft draft{*before.model};
  std::visit([&](const auto& held) { make(held, draft); }, edit);
  if (is_stand_in(edit)) mark_as_stand_in(draft.model);
  EditedModel after = write_edited(draft.model);
  for (OpId& origin : after.origins) origin = origin == OpId::None ? origin : before.origin_of(origin);
  after.notes = before.notes;
  after.notes.insert(after.notes.end(), draft.notes.begin(), draft.notes.end());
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
  EditedModel edited{source, uids_of(*source)};
  for (size_t index = 0; index < edits.size(); ++index) {
    const auto refusal = [&](const Message& cause) {
      return text("engine", "{edit}: this edit cannot be made. {cause}")(describe(edits[index]), cause);
    };
    try {
      job.checkpoint();
      edited = apply_edit(edited, edits[index]);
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
  if (!may_replace_source && std::filesystem::equivalent(path, source_path, missing))
    throw Error(text("engine", "\"{path}\" is the source model. Choose another name.")(path));
  write_file(path, model.file.span());
}

}  // namespace telltale::edit
