#pragma once

#include <functional>
#include <string>
#include <vector>

#include "engine/compile/compilation.hpp"
#include "engine/compile/compile_options.hpp"
#include "engine/compile/load.hpp"
#include "engine/decode/decoded_model.hpp"
#include "engine/edit/apply.hpp"

namespace telltale {

class CompileCache;

/// What was read from the user's files.
struct LoadedFiles {
  /// The model's file, and after it any source model and debug database that it is linked to.
  std::vector<std::string> paths;
  /// The contents of the first.
  ModelPtr file;
  /// What is listed: a source model, or the decoded layers of a compiled file that has no source.
  ModelPtr model;
  /// The file is itself the output of a compiler.
  bool precompiled = false;
  /// Null for a source model, and for a compiled file that cannot be decoded.
  std::shared_ptr<const DecodedModel> decoded;
  Message decode_error;
  /// Null unless a compiled file says what it is for.
  const Accelerator* precompiled_for = nullptr;
  /// What earlier compiles of the model worked out. Null if it is compiled only once.
  std::shared_ptr<CompileCache> cache;
  /// Null unless `file` is what edits made of the file's model.
  std::shared_ptr<const edit::EditedModel> edited;
  /// Null unless the model's error against a float model is known.
  std::shared_ptr<const quantise::Accuracy> accuracy;

  /// The model as it was read.
  const ModelPtr& unedited() const { return edited ? edited->source : file; }
  std::span<const edit::Edit> edits() const { return edited ? edited->edits : std::span<const edit::Edit>(); }
  bool linked() const { return paths.size() > 1; }
  /// The decoded layers are the model.
  bool decoded_alone() const { return decoded && !linked(); }
};

bool is_debug_database(std::string_view path);

/// Decodes the model if it is a compiled one.
LoadedFiles loaded_alone(const std::string& path, const ModelPtr& file, const Job& job = {});

/// An edited model in the place of the one in the file at `path`.
LoadedFiles loaded_with_edits(const std::string& path, edit::EditedModel edited);

/// Reads one model; or a compiled file, its source and their debug database, in any order. Throws an Error that names
/// the file at fault.
LoadedFiles load_files(std::vector<std::string> paths, const std::function<ModelPtr(const std::string& path)>& read,
                       const Job& job = {});

}  // namespace telltale
