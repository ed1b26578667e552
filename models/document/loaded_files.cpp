#include "models/document/loaded_files.hpp"

#include <QFile>
#include <algorithm>

#include "engine/base/files.hpp"
#include "engine/compile/compile_cache.hpp"

namespace telltale::desktop {
namespace {

ModelPtr read_model(const std::string& path, size_t array) {
  if (!path.starts_with(":/")) return *load_model(path, array);
  QFile file(QString::fromStdString(path));
  const QByteArray contents = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
  return *load_model(std::vector<uint8_t>(contents.begin(), contents.end()), file_name(path));
}

}  // namespace

LoadedFiles read_files(std::vector<std::string> paths, const Job& job, size_t array) {
  LoadedFiles files =
      load_files(std::move(paths), [array](const std::string& path) { return read_model(path, array); }, job);
  files.cache = std::make_shared<CompileCache>();
  return files;
}

Version make_version(const std::vector<AnalysisPtr>& known, const Edits& edits, const Job& job) {
  Version version{known.front()};
  for (const AnalysisPtr& other : known) {
    const bool leads_there = std::ranges::mismatch(other->edits(), edits).in1 == other->edits().end();
    if (leads_there && other->edits().size() >= version.survey->edits().size()) version.survey = other;
  }
  for (size_t index = version.survey->edits().size(); index < edits.size() && !version.refusal; ++index) {
    const LoadedFiles& before = *version.survey;
    const auto next = std::span(edits).subspan(index, 1);
    const edit::EditResult result =
        before.edited ? edit::apply_edits(*before.edited, next, job) : edit::apply_edits(before.file, next, job);
    job.checkpoint();
    if (result) {
      LoadedFiles files = loaded_with_edits(before.paths.front(), *result);
      files.cache = std::make_shared<CompileCache>();
      version.survey = survey(files);
    } else {
      version.refusal.emplace(result.refusal).edit = index;
    }
  }
  return version;
}

std::vector<OpId> carried_over(const std::vector<OpId>& uids, const LoadedFiles& from, const LoadedFiles& to) {
  std::vector<OpId> carried;
  for (const OpId uid : uids) {
    const OpId origin = from.edited ? from.edited->origin_of(uid) : uid;
    if (origin == OpId::None) continue;
    if (!to.edited) {
      carried.push_back(origin);
    } else if (const auto found = std::ranges::find(to.edited->origins, origin); found != to.edited->origins.end()) {
      carried.push_back(static_cast<OpId>(found - to.edited->origins.begin() + 1));
    }
  }
  return carried;
}

}  // namespace telltale::desktop
