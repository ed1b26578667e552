#include "models/settings/targets.hpp"

#include <QRegularExpression>
#include <algorithm>

#include "engine/target/board.hpp"
#include "models/text/formatting.hpp"

namespace telltale::desktop {
namespace {

QString section_title(const std::string& name) {
  // Arm's own sections start with the NPU that they describe.
  static const QRegularExpression product_prefix("^Ethos_U\\d\\d_");
  return one_line(name).remove(product_prefix).replace('_', ' ').replace("Sram", "SRAM");
}

bool has_dedicated_cache(const TargetChoice& choice) {
  const Result<Target> target = try_target(choice);
  return target && target->has_dedicated_cache();
}

QString quoted(QString word) {
  static const QRegularExpression harmless("^[\\w@%+=:,./-]+$");
  return harmless.match(word).hasMatch() ? word : '\'' + word.replace('\'', "'\\''") + '\'';
}

QString shell_line(const char* command, const ModelAnalysis& outcome, const std::vector<std::string>& options) {
  const QString model_path = to_qt(outcome.paths.front());
  // A bundled example is also in the sources.
  QStringList words{"telltale-cli", command,
                    quoted(model_path.startsWith(':') ? "resources" + model_path.mid(1) : model_path)};
  if (outcome.unedited()->arrays.size() > 1) words << "--array" << QString::number(outcome.unedited()->array + 1);
  for (const std::string& word : edit::edit_words(outcome.edits())) words << quoted(to_qt(word));
  for (const std::string& word : options) words << quoted(to_qt(word));
  if (outcome.compiled() != nullptr && !outcome.compiled()->summary.fits()) words << "--allow-overflow";
  return words.join(' ');
}

}  // namespace

std::vector<Alternative> accelerator_alternatives(const TargetChoice& choice) {
  std::vector<Alternative> alternatives;
  for (const Accelerator& accelerator : accelerators()) {
    Alternative& alternative =
        alternatives.emplace_back(Alternative{std::string(accelerator.name), to_qt(accelerator.title)});
    if (!choice.config_files.empty())
      alternative.obstacle = translated(nearest_valid_target({alternative.name, choice.config_files}).error);
  }
  return alternatives;
}

std::vector<Alternative> system_alternatives(const TargetChoice& choice) {
  std::vector<Alternative> alternatives;
  for (const std::string& name : systems_for(choice)) {
    const Result<Target> target = try_with_any_mode({.accelerator = choice.accelerator,
                                                     .config_files = choice.config_files,
                                                     .system = name,
                                                     .board = choice.board});
    alternatives.push_back({name, section_title(name), translated(target.error)});
  }
  return alternatives;
}

std::vector<Alternative> memory_mode_alternatives(const TargetChoice& choice) {
  std::vector<Alternative> alternatives;
  for (const std::string& name : memory_modes_for(choice)) {
    TargetChoice other = choice;
    other.memory_mode = name;
    const Result<Target> target = try_target(other);
    alternatives.push_back({name, section_title(name), translated(target.error)});
  }
  return alternatives;
}

std::vector<Alternative> board_alternatives() {
  std::vector<Message> unread;
  std::vector<Alternative> alternatives;
  for (const Board& board : all_boards(unread))
    alternatives.push_back({board.name, one_line(board.title), translated(try_target(board.choice()).error)});
  return alternatives;
}

std::vector<CpuTarget> cpu_targets() {
  std::vector<CpuTarget> targets{{CpuRuntime::Tflm}, {CpuRuntime::Xnnpack}};
  for (const std::string& version : armnn_versions()) targets.insert(targets.begin() + 2, {CpuRuntime::ArmNn, version});
  return targets;
}

std::optional<int64_t> sram_limit_of(const TargetChoice& choice) {
  return choice.arena_cache_size || has_dedicated_cache(choice) ? choice.arena_cache_size : choice.arena_size;
}

TargetChoice with_sram_limit(TargetChoice choice, std::optional<int64_t> bytes) {
  choice.arena_cache_size.reset();
  (has_dedicated_cache(choice) ? choice.arena_cache_size : choice.arena_size) = bytes;
  return choice;
}

TargetChoice keeping_sram_limit(const TargetChoice& present, TargetChoice next) {
  if (next.board != present.board || has_dedicated_cache(next) == has_dedicated_cache(present)) return next;
  next.arena_size.reset();
  return with_sram_limit(next, sram_limit_of(present));
}

QString accelerator_title(const TargetChoice& choice) {
  const Accelerator* accelerator = accelerator_named(choice.accelerator);
  return one_line(accelerator != nullptr ? accelerator->title : choice.accelerator);
}

QString command_line(const ModelAnalysis& outcome, const CompileOptions& options) {
  return shell_line("compile", outcome, option_words(options));
}

QString export_command_line(const ModelAnalysis& outcome, const BoardLimits& limits, const FirmwareOptions& wanted,
                            const SampleFiles& self_test) {
  std::vector<std::string> words = option_words(*outcome.options);
  const auto add = [&](const char* option, const std::string& value) {
    if (!value.empty()) words.insert(words.end(), {option, value});
  };
  add("--symbol", wanted.symbol);
  add("--section", wanted.section);
  if (limits.flash_limit) add("--flash-size", std::to_string(*limits.flash_limit));
  if (limits.seconds_limit) add("--time-limit", QString::number(*limits.seconds_limit * 1e3, 'g', 12).toStdString());
  for (const std::string& path : self_test.paths) add("--input", path);
  if (!self_test.paths.empty())
    std::ranges::move(samples::preparation_words(self_test.preparation), std::back_inserter(words));
  if (!wanted.self_test) words.emplace_back("--no-self-test");
  if (!wanted.reports) words.emplace_back("--no-reports");
  if (wanted.runtime_info) words.emplace_back("--runtime-info");
  return shell_line("export", outcome, words);
}

}  // namespace telltale::desktop
