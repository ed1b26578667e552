#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "engine/base/message.hpp"

namespace telltale::samples {

/// What real values a picture's pixels of 0 to 255 become. For sound, Raw is 16-bit PCM, and the rest are -1 to 1.
enum class Normalisation : uint8_t {
  ZeroToOne,
  MinusOneToOne,
  ImageNet,
  Raw,
  /// The pixels span the range of the input's integer type, whatever its scale.
  FullRange,
  Metadata,
};

/// How a picture of other proportions fills the input.
enum class Fit : uint8_t { Stretch, Crop, Letterbox };

/// As the command line spells them, in the order of the enumerations.
constexpr std::array<std::string_view, 6> normalisation_ids{"0..1", "-1..1",      "imagenet",
                                                            "raw",  "full-range", "metadata"};
constexpr std::array<std::string_view, 3> fit_ids{"stretch", "crop", "letterbox"};

Text name_of(Normalisation normalisation);
Text name_of(Fit fit);

/// How a file becomes an input tensor.
struct Preparation {
  /// Unless it is given: the model's metadata, or else the choice that suits the input's scale and zero point.
  std::optional<Normalisation> normalisation;
  Fit fit = Fit::Stretch;
  /// Says that the input takes samples of sound, at this rate.
  std::optional<int> sample_rate;

  bool operator==(const Preparation&) const = default;
};

/// The words of the command line that ask for the same.
std::vector<std::string> preparation_words(const Preparation& preparation);

}  // namespace telltale::samples
