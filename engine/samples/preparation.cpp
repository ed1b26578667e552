#include "engine/samples/preparation.hpp"

namespace telltale::samples {

Text name_of(Normalisation normalisation) {
  constexpr std::array names{text("engine", "0 to 1"),
                             text("engine", "-1 to 1"),
                             text("engine", "ImageNet"),
                             text("engine", "0 to 255"),
                             text("engine", "The input's whole range"),
                             text("engine", "From the metadata")};
  return names[static_cast<size_t>(normalisation)];
}

Text name_of(Fit fit) {
  constexpr std::array names{text("engine", "Stretch"), text("engine", "Crop"), text("engine", "Letterbox")};
  return names[static_cast<size_t>(fit)];
}

std::vector<std::string> preparation_words(const Preparation& preparation) {
  std::vector<std::string> words;
  // A value that starts with a dash must be joined to its option.
  if (preparation.normalisation)
    words.push_back("--normalise=" + std::string(normalisation_ids[static_cast<size_t>(*preparation.normalisation)]));
  if (preparation.fit != Fit::Stretch)
    words.push_back("--fit=" + std::string(fit_ids[static_cast<size_t>(preparation.fit)]));
  if (preparation.sample_rate) words.push_back("--sample-rate=" + std::to_string(*preparation.sample_rate));
  return words;
}

}  // namespace telltale::samples
