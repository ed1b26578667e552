#include "app/cli/workbench_options.hpp"

#include <algorithm>
#include <map>

#include <CLI/App.hpp>
#include <CLI/Validators.hpp>

#include "engine/base/error.hpp"

namespace telltale::cli {
namespace {

constexpr const char* edit_group = "Edits";

/// `choose` gets the position of the choice.
void add_choice(CLI::App& command, const char* names, std::span<const std::string_view> choices,
                const std::function<void(size_t)>& choose, const char* description) {
  const auto read = [choices, choose](const std::string& id) {
    choose(std::ranges::find(choices, id) - choices.begin());
  };
  command.add_option_function<std::string>(names, read, description)
      ->check(CLI::IsMember(std::vector<std::string>(choices.begin(), choices.end())));
}

void add_preparation_options(CLI::App& command, samples::Preparation& preparation) {
  constexpr int lowest_rate = 1000;
  constexpr int highest_rate = 384000;
  add_choice(
      command, "--normalise,--normalize", samples::normalisation_ids,
      [&preparation](size_t choice) { preparation.normalisation = static_cast<samples::Normalisation>(choice); },
      "What pixels become; by the model's metadata or its input's scale unless given");
  add_choice(
      command, "--fit", samples::fit_ids,
      [&preparation](size_t choice) { preparation.fit = static_cast<samples::Fit>(choice); },
      "How a picture of other proportions fills the input; stretch unless given");
  command
      .add_option_function<int>(
          "--sample-rate", [&preparation](int rate) { preparation.sample_rate = rate; },
          "The rate in Hz of the samples that the model takes")
      ->check(CLI::Range(lowest_rate, highest_rate));
}

}  // namespace

void add_edit_options(CLI::App& command, samples::Preparation& preparation) {
  add_preparation_options(command, preparation);
  for (const edit::EditOption& option : edit::edit_options()) {
    const std::string name = std::string("--") + option.name;
    CLI::Option* added = *option.value_name == '\0' ? command.add_flag(name)->disable_flag_override()
                                                    : command.add_option(name)->type_name(option.value_name);
    added->description(option.help)->group(edit_group)->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  }
}

std::vector<edit::Edit> edits_given(const CLI::App& command, const samples::Preparation& preparation) {
  std::vector<edit::GivenOption> given;
  std::map<const CLI::Option*, size_t> uses;
  for (const CLI::Option* option : command.parse_order()) {
    if (option->get_group() == edit_group)
      given.push_back({option->get_lnames().front(), option->results().at(uses[option]++)});
  }
  try {
    const auto has = [&](const char* name) { return std::ranges::count(given, name, &edit::GivenOption::name) > 0; };
    if (has("activations") && !has("samples")) throw CLI::RequiresError("--activations", "--samples");
    return edit::read_edits(given, preparation);
  } catch (const Error& error) {
    throw CLI::ValidationError(error.what());
  }
}

}  // namespace telltale::cli
