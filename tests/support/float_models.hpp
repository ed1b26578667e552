#pragma once

#include <string>

#include "engine/compile/load.hpp"
#include "engine/quantise/accuracy.hpp"

namespace telltale::test {

/// Two convolutions, a mean, a dense layer and a softmax over 5 classes, in float, for 1x16x16x3. With `odd`, that
/// operator follows the first convolution.
ModelPtr float_classifier(std::optional<OpKind> odd = {});

/// Values from 0 to 1, with another brightness for each sample and channel.
quantise::Samples float_samples(const Model& model, size_t count, unsigned seed = 1);

/// Writes that many PNG files of 24x20, named 0.png and so on.
void write_pictures(const std::string& folder, int count);

}  // namespace telltale::test
