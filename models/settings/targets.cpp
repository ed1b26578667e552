#include "models/settings/targets.hpp"

#include <QRegularExpression>
#include <algorithm>

#include "engine/target/configuration.hpp"
#include "models/text/formatting.hpp"

namespace telltale::desktop {
namespace {

/// Arm's own sections start with the NPU that they describe.
const QRegularExpression& product_prefix() {
  static const QRegularExpression prefix("^Ethos_(U\\d\\d)_");
  return prefix;
}

bool is_for_another_product(const std::string& system, const std::string& accelerator) {
  const QRegularExpressionMatch match = product_prefix().match(to_qt(system));
  return match.hasMatch() && !to_qt(accelerator).contains(match.captured(1), Qt::CaseInsensitive);
}

QString section_title(const std::string& name) {
  return one_line(name).remove(product_prefix()).replace('_', ' ').replace("Sram", "SRAM");
}

Result<Target> try_target(const TargetChoice& choice) {
  return attempt([&] { return resolve_target(choice); });
}

std::vector<std::string> section_names(const TargetChoice& choice,
                                       std::vector<std::string> (Configuration::*list)() const) {
  return attempt([&] { return (Configuration(choice.config_files).*list)(); })
      .value.value_or(std::vector<std::string>());
}

/// Tries the chosen memory mode, then the usual one, then any.
Result<Target> with_any_mode(TargetChoice choice) {
  Result<Target> first = try_target(choice);
  if (first) return first;
  std::vector<std::string> modes = section_names(choice, &Configuration::memory_mode_names);
  modes.insert(modes.begin(), "");
  for (const std::string& mode : modes) {
    choice.memory_mode = mode;
    if (Result<Target> target = try_target(choice)) return target;
  }
  return first;
}

QString quoted(QString word) {
  static const QRegularExpression harmless("^[\\w@%+=:,./-]+$");
  return harmless.match(word).hasMatch() ? word : '\'' + word.replace('\'', "'\\''") + '\'';
}

QString shell_line(const char* command, const Outcome& outcome, const std::vector<std::string>& options) {
  const QString& model_path = outcome.paths.front();
  // A bundled example is also in the sources.
  QStringList words{"telltale-cli", command,
                    quoted(model_path.startsWith(':') ? "resources" + model_path.mid(1) : model_path)};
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
      alternative.obstacle = translated(made_possible({alternative.name, choice.config_files}).error);
  }
  return alternatives;
}

std::vector<Alternative> system_alternatives(const TargetChoice& choice) {
  std::vector<Alternative> alternatives;
  for (const std::string& name : section_names(choice, &Configuration::system_names)) {
    if (is_for_another_product(name, choice.accelerator) && name != choice.system) continue;
    const Result<Target> target = with_any_mode({choice.accelerator, choice.config_files, name});
    alternatives.push_back({name, section_title(name), translated(target.error)});
  }
  return alternatives;
}

std::vector<Alternative> memory_mode_alternatives(const TargetChoice& choice) {
  std::vector<Alternative> alternatives;
  for (const std::string& name : section_names(choice, &Configuration::memory_mode_names)) {
    const Result<Target> target = try_target({choice.accelerator, choice.config_files, choice.system, name});
    alternatives.push_back({name, section_title(name), translated(target.error)});
  }
  return alternatives;
}

Result<TargetChoice> made_possible(TargetChoice choice) {
  // A memory mode that suited one product's system is seldom the best for another's.
  if (is_for_another_product(choice.system, choice.accelerator)) choice.system = choice.memory_mode = "";
  std::vector<std::string> systems = section_names(choice, &Configuration::system_names);
  std::erase_if(systems, [&](const std::string& name) { return is_for_another_product(name, choice.accelerator); });
  systems.insert(systems.begin(), {choice.system, ""});
  Message obstacle;
  for (const std::string& system : systems) {
    choice.system = system;
    const Result<Target> target = with_any_mode(choice);
    if (target) {
      choice.system = target->system.name;
      choice.memory_mode = target->mode.name;
      return {.value = choice};
    }
    obstacle = target.error;
  }
  return {.error = obstacle};
}

std::vector<CpuTarget> cpu_targets() {
  std::vector<CpuTarget> targets{{CpuRuntime::Tflm}, {CpuRuntime::Xnnpack}};
  for (const std::string& version : armnn_versions()) targets.insert(targets.begin() + 2, {CpuRuntime::ArmNn, version});
  return targets;
}

QString accelerator_title(const TargetChoice& choice) {
  const Accelerator* accelerator = accelerator_named(choice.accelerator);
  return one_line(accelerator != nullptr ? accelerator->title : choice.accelerator);
}

QString command_line(const Outcome& outcome, const CompileOptions& options) {
  return shell_line("compile", outcome, option_words(options));
}

QString export_command_line(const Outcome& outcome, const AdviceOptions& limits, const FirmwareOptions& wanted) {
  std::vector<std::string> words = option_words(*outcome.options);
  const auto add = [&](const char* option, const std::string& value) {
    if (!value.empty()) words.insert(words.end(), {option, value});
  };
  add("--symbol", wanted.symbol);
  add("--section", wanted.section);
  if (limits.flash_limit) add("--flash-size", std::to_string(*limits.flash_limit));
  if (limits.seconds_limit) add("--time-limit", QString::number(*limits.seconds_limit * 1e3, 'g', 12).toStdString());
  if (!wanted.self_test) words.emplace_back("--no-self-test");
  if (!wanted.reports) words.emplace_back("--no-reports");
  if (wanted.runtime_info) words.emplace_back("--runtime-info");
  return shell_line("export", outcome, words);
}

}  // namespace telltale::desktop
