#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/base/job.hpp"
#include "engine/compile/load.hpp"
#include "engine/edit/edit.hpp"
#include "engine/quantise/quantise.hpp"

namespace telltale::edit {

struct EditedModel {
  /// As if it had been saved and opened. Its `file` holds the new bytes.
  ModelPtr model;
  /// For each operator, in the order of their UIDs, the source operator that it was. OpId::None for a new one.
  std::vector<OpId> origins;
  /// What the firmware must now do otherwise, such as the scale of an input that was float.
  std::vector<Message> notes;
  /// The model as it was read, and the edits that were made to it.
  ModelPtr source;
  std::vector<Edit> edits;
  /// Of a quantisation among the edits, with the UIDs of `model` and `source`. Absent after a change of shapes.
  std::optional<quantise::Accuracy> accuracy;

  OpId origin_of(OpId uid) const { return origins.at(static_cast<size_t>(uid) - 1); }
};

/// Why an edit cannot be made.
struct Refusal {
  /// It names the operator and the reason, and any cut that would help.
  Message message;
  /// The edit's position in the list.
  size_t edit = 0;
  /// The source operator at fault, if there is one.
  OpId op = OpId::None;
  /// Put before the refused edit, it lets that one be made.
  std::optional<Edit> help;
};

struct EditResult {
  std::optional<EditedModel> edited;
  Refusal refusal;

  explicit operator bool() const { return edited.has_value(); }
  /// Throws the refusal as an Error if there is no model.
  const EditedModel& operator*() const {
    if (!edited) throw Error(refusal.message);
    return *edited;
  }
  const EditedModel* operator->() const { return &**this; }
};

/// The source never changes, and an empty list gives it back. Never throws.
EditResult apply_edits(const ModelPtr& source, std::span<const Edit> edits, const Job& job = {});
/// Makes further edits.
EditResult apply_edits(EditedModel edited, std::span<const Edit> edits, const Job& job = {});

/// Writes a copy of a model that was changed in memory, and reads it again with every check. Unused tensors go, and
/// unknown options, metadata, signatures and packed labels stay. An operator's options are copied from the model's file
/// unless it has been through `with_own_options`. `origins` are the operators' UIDs in `changed`. Throws an Error if
/// the result is not a valid model.
EditedModel write_edited(const Model& changed);

/// For an operator whose attributes or activation have changed, so that they are written instead of the file's.
Operator with_own_options(Operator op);

/// Throws an Error for a stand-in, and if `path` is the file at `source_path` and that was not asked for.
void save_model(const Model& model, const std::string& path, const std::string& source_path,
                bool may_replace_source = false);

/// The results of the last trained layers, which CutDecoding makes the outputs. None if no decoding follows them.
std::vector<TensorId> raw_head_outputs(const Graph& graph);
/// The cut that drops the marked operators and all that follows them. Nothing if that would drop a trained layer.
std::optional<Cut> cut_before(const Graph& graph, std::vector<bool> marked);
/// For each operator, whether CutDecoding drops it.
std::vector<bool> decoding_operators(const Graph& graph);

}  // namespace telltale::edit
