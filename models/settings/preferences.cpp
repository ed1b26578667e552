#include "models/settings/preferences.hpp"

#include <QFile>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "engine/base/files.hpp"
#include "engine/base/platform.hpp"
#include "models/settings/targets.hpp"
#include "models/text/formatting.hpp"

namespace telltale::desktop {
namespace {

constexpr int format_version = 2;
constexpr size_t most_recent_files = 6;
constexpr qint64 largest_file = 1 << 20;

QJsonObject read_json(const QString& path) {
  QFile file(path);
  return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.read(largest_file)).object() : QJsonObject();
}

QJsonObject to_json(const CompileOptions& options) {
  QJsonArray files;
  for (const std::string& file : options.target.config_files) files << to_qt(file);
  const TargetChoice& target = options.target;
  QJsonObject json{{"accelerator", to_qt(target.accelerator)},
                   {"config_files", files},
                   {"system", to_qt(target.system)},
                   {"memory_mode", to_qt(target.memory_mode)},
                   {"sram_limit", static_cast<qint64>(target.arena_cache_size.value_or(0))},
                   {"goal", options.goal == Goal::Size ? "size" : "speed"}};
  if (!target.board.empty()) json["board"] = to_qt(target.board);
  if (!target.cpu_core.empty()) json["cpu_core"] = to_qt(target.cpu_core);
  if (target.cpu_clock_hz) json["cpu_clock"] = *target.cpu_clock_hz;
  if (target.reference_kernels) json["reference_kernels"] = *target.reference_kernels;
  if (target.arena_size) json["arena_size"] = static_cast<qint64>(*target.arena_size);
  return json;
}

CompileOptions options_from(const QJsonValue& json) {
  CompileOptions options{.goal = json["goal"] == "size" ? Goal::Size : Goal::Performance};
  TargetChoice target{.system = json["system"].toString().toStdString(),
                      .memory_mode = json["memory_mode"].toString().toStdString()};
  const Accelerator* accelerator = accelerator_named(json["accelerator"].toString().toStdString());
  if (accelerator != nullptr) target.accelerator = accelerator->name;
  for (const QJsonValue file : json["config_files"].toArray())
    target.config_files.push_back(file.toString().toStdString());
  if (const qint64 limit = json["sram_limit"].toInteger(); limit > 0) target.arena_cache_size = limit;
  target.board = json["board"].toString().toStdString();
  target.cpu_core = json["cpu_core"].toString().toStdString();
  if (const double hertz = json["cpu_clock"].toDouble(); hertz >= 1) target.cpu_clock_hz = hertz;
  if (json["reference_kernels"].isBool()) target.reference_kernels = json["reference_kernels"].toBool();
  if (const qint64 bytes = json["arena_size"].toInteger(); bytes > 0) target.arena_size = bytes;
  // An .ini file may have gone since.
  options.target =
      nearest_valid_target(target).value.value_or(*nearest_valid_target({.accelerator = target.accelerator}));
  return options;
}

QJsonObject to_json(const BoardLimits& limits) {
  return {{"cpu", to_qt(name_of(limits.cpu.runtime))},
          {"armnn_version", to_qt(limits.cpu.armnn_version)},
          {"flash_bytes", static_cast<qint64>(limits.flash_limit.value_or(0))},
          {"seconds", limits.seconds_limit.value_or(0)}};
}

BoardLimits limits_from(const QJsonValue& json) {
  BoardLimits limits;
  for (const CpuTarget& cpu : cpu_targets()) {
    if (json["cpu"] == to_qt(name_of(cpu.runtime)) && json["armnn_version"].toString() == to_qt(cpu.armnn_version))
      limits.cpu = cpu;
  }
  if (const qint64 bytes = json["flash_bytes"].toInteger(); bytes > 0) limits.flash_limit = bytes;
  if (const double seconds = json["seconds"].toDouble(); seconds > 0) limits.seconds_limit = seconds;
  return limits;
}

constexpr std::array<std::pair<const char*, bool DiagramStyle::*>, 4> style_keys{
    {{"names", &DiagramStyle::names},
     {"attributes", &DiagramStyle::attributes},
     {"weights", &DiagramStyle::weights},
     {"left_to_right", &DiagramStyle::left_to_right}}};

QByteArray bytes_from(const QJsonValue& json) { return QByteArray::fromBase64(json.toString().toLatin1()); }

QByteArray percent_encoded(const std::string& path) { return QByteArray::fromStdString(path).toPercentEncoding("/"); }

/// Version 1 kept paths as text, and the places of docked panels, which the window no longer has. Its nodes showed
/// names and attributes unless told otherwise, so those two together are no choice of the user's.
QJsonObject migrated_from_1(QJsonObject json) {
  QJsonObject graph = json["graph"].toObject();
  if (graph["names"].toBool(true) && graph["attributes"].toBool(true) && !graph["weights"].toBool())
    graph["names"] = graph["attributes"] = false;
  json["graph"] = graph;
  QJsonArray files;
  for (const QJsonValue entry : json["recent"].toArray()) {
    QJsonObject file = entry.toObject();
    file["path"] = QString(percent_encoded(file["path"].toString().toStdString()));
    files << file;
  }
  json["recent"] = files;
  return json;
}

QJsonObject to_json(const Preferences& from) {
  QJsonArray files;
  for (const RecentFile& file : from.recent)
    files << QJsonObject{
        {"path", QString(percent_encoded(file.path))}, {"options", to_json(file.options)}, {"verdict", file.verdict}};
  QJsonObject targets;
  for (const auto& [name, target] : from.named_targets) targets[name] = to_json(target);
  QJsonObject graph;
  for (const auto& [key, field] : style_keys) graph[key] = from.graph_style.*field;
  return {{"format_version", format_version},
          {"graph", graph},
          {"limits", to_json(from.limits)},
          {"language", from.language},
          {"wheel_zooms", from.wheel_zooms},
          {"named_targets", targets},
          {"options", to_json(from.options)},
          {"recent", files},
          {"theme", std::array{"system", "light", "dark"}[static_cast<size_t>(from.theme)]},
          {"window_geometry", QString(from.window_geometry.toBase64())},
          {"sidebar_width", from.sidebar_width ? *from.sidebar_width : QJsonValue()},
          {"drawer_open", from.drawer_open ? *from.drawer_open : QJsonValue()}};
}

/// `theirs`, with what has changed from `before` to `own`.
QJsonObject merged(const QJsonObject& before, const QJsonObject& own, QJsonObject theirs) {
  for (const QString& key : before.keys() + own.keys()) {
    if (own[key] != before[key]) theirs.insert(key, own[key]);
  }
  return theirs;
}

/// The recent files that are new here, and then theirs.
QJsonArray merged(const QJsonArray& before, const QJsonArray& own, const QJsonArray& theirs) {
  QJsonArray files;
  QStringList paths;
  const auto add = [&](const QJsonValue& file) {
    if (paths.contains(file["path"].toString()) || paths.size() == most_recent_files) return;
    paths << file["path"].toString();
    files << file;
  };
  for (const QJsonValue file : own) {
    if (!before.contains(file) || (file == own.first() && own != before)) add(file);
  }
  for (const QJsonValue file : theirs) add(file);
  return files;
}

/// Returns the path of the copy. An earlier copy with other contents stays too.
QString keep_copy(const QString& path) {
  const auto contents = [](const QString& of) {
    QFile file(of);
    return file.open(QIODevice::ReadOnly) ? file.read(largest_file) : QByteArray();
  };
  QString copy = path + ".damaged";
  for (int number = 2; QFile::exists(copy) && contents(copy) != contents(path); ++number)
    copy = path + ".damaged" + QString::number(number);
  return QFile::exists(copy) || QFile::copy(path, copy) ? copy : QString();
}

}  // namespace

void Preferences::remember(RecentFile file) {
  std::erase_if(recent, [&](const RecentFile& other) { return other.path == file.path; });
  file.options = {file.options.target, file.options.goal};
  file.options.target.cpu_only = false;
  recent.insert(recent.begin(), std::move(file));
  if (recent.size() > most_recent_files) recent.pop_back();
}

Preferences Preferences::load(const QString& path) {
  const QJsonObject stored = read_json(path);
  const QJsonObject json = stored["format_version"] == format_version ? stored
                           : stored["format_version"] == 1            ? migrated_from_1(stored)
                                                                      : QJsonObject();
  Preferences preferences{.options = options_from(json["options"]),
                          .limits = limits_from(json["limits"]),
                          .language = json["language"].toString(),
                          .wheel_zooms = json["wheel_zooms"].toBool(),
                          .window_geometry = bytes_from(json["window_geometry"])};
  if (const int width = json["sidebar_width"].toInt(); width > 0) preferences.sidebar_width = width;
  if (json["drawer_open"].isBool()) preferences.drawer_open = json["drawer_open"].toBool();
  for (const auto& [key, field] : style_keys)
    preferences.graph_style.*field = json["graph"][key].toBool(DiagramStyle().*field);
  if (json["theme"] == "light") preferences.theme = ThemeChoice::Light;
  if (json["theme"] == "dark") preferences.theme = ThemeChoice::Dark;
  for (const QJsonValue entry : json["recent"].toArray()) {
    if (entry["path"].toString().isEmpty() || preferences.recent.size() == most_recent_files) continue;
    preferences.recent.push_back({QByteArray::fromPercentEncoding(entry["path"].toString().toUtf8()).toStdString(),
                                  options_from(entry["options"]), entry["verdict"].toString()});
  }
  const QJsonObject targets = json["named_targets"].toObject();
  for (const QString& name : targets.keys()) preferences.named_targets[name] = options_from(targets[name]);
  if (stored["format_version"].toInt() < 1 && QFileInfo(path).size() > 0) preferences.damaged_copy = keep_copy(path);
  preferences.unchanged = to_json(preferences);
  return preferences;
}

bool Preferences::save(const QString& path) {
  const platform::FolderLock lock(QFileInfo(path).path().toStdString());
  if (read_json(path)["format_version"].toInt() > format_version) return false;
  const QJsonObject own = to_json(*this);
  const QJsonObject theirs = read_json(path).contains("format_version") ? load(path).unchanged : own;
  QJsonObject json = merged(unchanged, own, theirs);
  json["named_targets"] = merged(unchanged["named_targets"].toObject(), own["named_targets"].toObject(),
                                 theirs["named_targets"].toObject());
  json["recent"] = merged(unchanged["recent"].toArray(), own["recent"].toArray(), theirs["recent"].toArray());
  return !!attempt([&] {
    write_file(path.toStdString(), QJsonDocument(json).toJson().toStdString());
    unchanged = own;
    return true;
  });
}

}  // namespace telltale::desktop
