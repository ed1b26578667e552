#pragma once

#include <QStringList>

#include "engine/compile/compile_cache.hpp"
#include "engine/compile/load.hpp"
#include "engine/decode/decoded_model.hpp"

namespace telltale::desktop {

/// What was read from the user's files.
struct Opened {
  /// The model's file, and after it any source model and debug database that it is linked to.
  QStringList paths;
  /// The contents of the first.
  ModelPtr file;
  /// What the panels list: a source model, or the decoded layers of a compiled file that has no source.
  ModelPtr model;
  /// The file is itself the output of a compiler.
  bool precompiled = false;
  /// Null for a source model, and for a compiled file that cannot be decoded.
  std::shared_ptr<const DecodedModel> decoded;
  Message decode_error;
  /// Null unless a compiled file says what it is for.
  const Accelerator* precompiled_for = nullptr;
  /// What earlier compiles of the model worked out.
  std::shared_ptr<CompileCache> cache = std::make_shared<CompileCache>();

  bool linked() const { return paths.size() > 1; }
  /// The decoded layers are the model.
  bool decoded_alone() const { return decoded && !linked(); }
};

bool is_debug_database(const QString& path);

/// Reads one model; or a compiled file, its source and their debug database, in any order. A path may name a Qt
/// resource. Throws an Error that names the file at fault.
Opened read_files(const QStringList& paths, const Job& job = {});

}  // namespace telltale::desktop
