#include "engine/target/choices.hpp"

#include <cctype>

#include "engine/target/configuration.hpp"

namespace telltale {
namespace {

/// Arm's own sections start with the NPU that they describe, as in Ethos_U55_Deep_Embedded.
bool is_for_another_product(std::string_view system, std::string_view accelerator) {
  constexpr std::string_view prefix = "Ethos_U";
  if (!system.starts_with(prefix) || system.size() < prefix.size() + 3) return false;
  const std::string_view number = system.substr(prefix.size(), 2);
  const auto is_digit = [](unsigned char letter) { return std::isdigit(letter) != 0; };
  return is_digit(number[0]) && is_digit(number[1]) && system[prefix.size() + 2] == '_' &&
         accelerator.find(std::string(number) + '-') == std::string_view::npos;
}

std::vector<std::string> section_names(const TargetChoice& choice,
                                       std::vector<std::string> (Configuration::*list)() const) {
  return attempt([&] { return (Configuration::of(choice).*list)(); }).value.value_or(std::vector<std::string>());
}

}  // namespace

Result<Target> try_target(const TargetChoice& choice) {
  return attempt([&] { return resolve_target(choice); });
}

Result<Target> try_with_any_mode(TargetChoice choice) {
  Result<Target> first = try_target(choice);
  if (first) return first;
  std::vector<std::string> modes = memory_modes_for(choice);
  modes.insert(modes.begin(), "");
  for (const std::string& mode : modes) {
    choice.memory_mode = mode;
    if (Result<Target> target = try_target(choice)) return target;
  }
  return first;
}

std::vector<std::string> systems_for(const TargetChoice& choice) {
  std::vector<std::string> systems = section_names(choice, &Configuration::system_names);
  std::erase_if(systems, [&](const std::string& name) {
    return name != choice.system && is_for_another_product(name, choice.accelerator);
  });
  return systems;
}

std::vector<std::string> memory_modes_for(const TargetChoice& choice) {
  return section_names(choice, &Configuration::memory_mode_names);
}

double cpu_clock_from(std::string_view megahertz) {
  const double value = parse_number(megahertz).value_or(0);
  if (value < 1 || value > 1e4) throw Error(text("engine", "{value} is not a clock in MHz, such as 400")(megahertz));
  return value * 1e6;
}

Result<TargetChoice> nearest_valid_target(TargetChoice choice) {
  // A memory mode that suited one product's system is seldom the best for another's.
  if (is_for_another_product(choice.system, choice.accelerator)) choice.system = choice.memory_mode = "";
  std::vector<std::string> systems = systems_for(choice);
  systems.insert(systems.begin(), {choice.system, ""});
  Message obstacle;
  for (const std::string& system : systems) {
    choice.system = system;
    const Result<Target> target = try_with_any_mode(choice);
    if (target) {
      choice.system = target->system.name;
      choice.memory_mode = target->mode.name;
      return {.value = choice};
    }
    obstacle = target.error;
  }
  return {.error = obstacle};
}

}  // namespace telltale
