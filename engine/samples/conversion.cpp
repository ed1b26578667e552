#include "engine/samples/conversion.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/reference/values.hpp"
#include "engine/samples/hints.hpp"

namespace telltale::samples {
namespace {

constexpr float brightest = UINT8_MAX;

Shape without_ones(Shape shape) {
  std::erase(shape, 1);
  return shape;
}

struct Range {
  double low = 0;
  double high = 0;
};

/// The real values that an integer tensor can hold.
Range range_of(const Tensor& tensor) {
  const double scale = tensor.quantisation.present() ? tensor.scale() : 1;
  return {scale * static_cast<double>(lowest_of(tensor.type) - tensor.zero_point()),
          scale * static_cast<double>(highest_of(tensor.type) - tensor.zero_point())};
}

/// The input, or for a float one what a QUANTIZE makes of it. Its range tells what the model was calibrated on.
const Tensor& quantised_form(Port port) {
  const Graph& graph = port.model.graphs.front();
  for (const OperatorPtr& op : graph.operators) {
    if (is_float(port.tensor().type) && op->kind == OpKind::Quantize && op->input(0) == graph.inputs[port.index])
      return graph[op->outputs.front()];
  }
  return port.tensor();
}

Normalisation likely_normalisation(const Tensor& tensor) {
  if (!is_integer(tensor.type)) return Normalisation::ZeroToOne;
  if (!tensor.quantisation.present()) return is_8_bit(tensor.type) ? Normalisation::FullRange : Normalisation::Raw;
  constexpr double slack = 0.1;
  const Range range = range_of(tensor);
  const auto near = [&](double low, double high) {
    // An int16 tensor is symmetric whatever it holds.
    const bool low_fits = tensor.type == DataType::Int16 || std::abs(range.low - low) <= slack * (high - low);
    return low_fits && std::abs(range.high - high) <= slack * (high - low);
  };
  if (near(0, 1)) return Normalisation::ZeroToOne;
  if (near(-1, 1)) return Normalisation::MinusOneToOne;
  if (near(-2.12, 2.64)) return Normalisation::ImageNet;
  return near(0, brightest) ? Normalisation::Raw : Normalisation::FullRange;
}

/// Means and deviations, in steps of a pixel.
InputHints scaling_for(Normalisation normalisation, Port port) {
  switch (normalisation) {
    case Normalisation::ZeroToOne: return {{0}, {brightest}};
    case Normalisation::MinusOneToOne: return {{brightest / 2}, {brightest / 2}};
    case Normalisation::ImageNet: return {{123.675F, 116.28F, 103.53F}, {58.395F, 57.12F, 57.375F}};
    case Normalisation::Raw: return {{0}, {1}};
    case Normalisation::FullRange: {
      if (!is_integer(quantised_form(port).type)) throw Error(text("engine", "A float input has no range to fill."));
      const Range range = range_of(quantised_form(port));
      const double deviation = brightest / (range.high - range.low);
      return {{static_cast<float>(-range.low * deviation)}, {static_cast<float>(deviation)}};
    }
    case Normalisation::Metadata: break;
  }
  InputHints hints = input_hints(port.model, port.index);
  if (hints.means.empty()) throw Error(text("engine", "The model's metadata gives no normalisation."));
  return hints;
}

Picture fitted(const Picture& picture, const PictureLayout& layout, Fit fit, Rectangle& seen) {
  // The grey that YOLO's training pads with.
  constexpr uint8_t letterbox_grey = 114;
  Area source{0, 0, picture.height, picture.width};
  Area target{0, 0, layout.height, layout.width};
  const auto take_proportions = [](Area& area, int height, int width) {
    const double scale = std::min(static_cast<double>(area.height) / height, static_cast<double>(area.width) / width);
    const int rows = std::clamp(static_cast<int>(std::lround(height * scale)), 1, area.height);
    const int columns = std::clamp(static_cast<int>(std::lround(width * scale)), 1, area.width);
    area = {(area.height - rows) / 2, (area.width - columns) / 2, rows, columns};
  };
  if (fit == Fit::Crop) take_proportions(source, layout.height, layout.width);
  if (fit == Fit::Letterbox) take_proportions(target, picture.height, picture.width);
  const auto down = [&](int row) {
    return (source.top + static_cast<double>(row - target.top) * source.height / target.height) / picture.height;
  };
  const auto across = [&](int column) {
    return (source.left + static_cast<double>(column - target.left) * source.width / target.width) / picture.width;
  };
  seen = {down(0), across(0), down(layout.height), across(layout.width)};
  Picture result = Picture::filled(layout.height, layout.width, letterbox_grey);
  resize_into(picture, source, result, target);
  return result;
}

/// Whether one shape comes from the other by merging or splitting neighbouring axes.
bool is_regrouping(const Shape& first, const Shape& second) {
  const Shape& coarse = first.size() < second.size() ? first : second;
  const Shape& fine = first.size() < second.size() ? second : first;
  auto next = fine.begin();
  return std::ranges::all_of(coarse, [&](int32_t size) {
    int64_t product = 1;
    while (product < size && next != fine.end()) product *= *next++;
    return product == size;
  });
}

Array transposed(const Array& array, int64_t rows) {
  const int64_t columns = array.elements() / rows;
  const size_t size = bytes_of(array.type);
  Array result = array;
  for (int64_t index = 0; index < array.elements(); ++index)
    std::copy_n(&array.bytes[index * size], size, &result.bytes[(index % columns * rows + index / columns) * size]);
  return result;
}

/// Puts the elements in the input's order, if the shapes say what that is.
bool reorder(Sample& sample, const Tensor& input) {
  const Shape given = without_ones(sample.array.shape);
  const Shape wanted = without_ones(input.shape);
  if (is_regrouping(given, wanted)) return true;
  Shape first_to_last = given;
  std::rotate(first_to_last.begin(), first_to_last.begin() + 1, first_to_last.end());
  Shape last_to_first = given;
  std::rotate(last_to_first.begin(), last_to_first.end() - 1, last_to_first.end());
  if (first_to_last != wanted && last_to_first != wanted) return false;
  sample.notes.push_back(text("engine", "The array is {shape} and the input is {wanted}, so its channels were moved.")(
      to_string(sample.array.shape), to_string(input.shape)));
  sample.array = transposed(sample.array, first_to_last == wanted ? given.front() : input.elements() / given.back());
  return true;
}

}  // namespace

std::optional<PictureLayout> picture_layout(const Shape& shape) {
  const auto is_colours = [](int32_t size) { return size == 1 || size == 3; };
  if (shape.size() < 2 || shape.size() > 4 || (shape.size() == 4 && shape[0] != 1)) return std::nullopt;
  const Shape sizes = with_rank(shape, 4);
  const PictureLayout layout = is_colours(sizes[3]) ? PictureLayout{sizes[1], sizes[2], sizes[3]}
                                                    : PictureLayout{sizes[2], sizes[3], sizes[1], true};
  return is_colours(layout.channels) && layout.height > 1 && layout.width > 1 ? std::optional(layout) : std::nullopt;
}

void set_reals(Sample& sample, const Tensor& input, std::span<const float> reals) {
  if (input.type == DataType::Float32) {
    sample.array = reference::array_of(input.shape, {reals.begin(), reals.end()});
    return;
  }
  if (!is_integer(input.type) || bits_of(input.type) < 8 || input.quantisation.per_axis())
    throw Error(text("engine", "Real values cannot be converted to the input's type, {type}.")(name_of(input.type)));
  const reference::Affine affine = input.quantisation.present() ? reference::Affine::of(input) : reference::Affine();
  reference::Integers codes;
  int64_t clipped = 0;
  for (const float real : reals) {
    if (!std::isfinite(real)) throw Error(text("engine", "It holds a value that is not a finite number."));
    const int64_t code = codes.emplace_back(affine.code(real));
    // The end of a symmetric range, such as 1.0, is one step too far, and that loses nothing.
    clipped += code + 1 < lowest_of(input.type) || code - 1 > highest_of(input.type) ? 1 : 0;
  }
  sample.array = reference::saturated(input.type, input.shape, std::move(codes));
  const int64_t percent = 100 * clipped / std::max<int64_t>(1, std::ssize(reals));
  if (percent == 0) return;
  sample.notes.push_back(text("engine", "{percent}% of the values lie outside the input's range of {low} to {high}.")(
      percent, static_cast<float>(range_of(input).low), static_cast<float>(range_of(input).high)));
}

Sample from_picture(Port port, Picture picture, const Preparation& preparation) {
  const Tensor& input = port.tensor();
  const std::optional<PictureLayout> layout = picture_layout(input.shape);
  if (!layout) {
    throw Error(text("engine", "The input \"{name}\" is {shape}, which is not one picture of 1 or 3 channels.")(
        input.name, to_string(input.shape)));
  }
  reference::check_shape(input.shape);
  const bool described = !input_hints(port.model, port.index).means.empty();
  const Normalisation normalisation = preparation.normalisation.value_or(
      described ? Normalisation::Metadata : likely_normalisation(quantised_form(port)));
  Sample sample{.normalisation = normalisation};
  if (!preparation.normalisation && !described) {
    sample.notes.push_back(text(
        "engine", "The model's metadata gives no normalisation, so \"{choice}\" is assumed.")(name_of(normalisation)));
  }
  const InputHints scaling = scaling_for(normalisation, port);
  const Picture small = fitted(picture, *layout, preparation.fit, sample.seen);
  const size_t pixels = small.pixels.size() / Picture::channels;
  const auto channels = static_cast<size_t>(layout->channels);
  std::vector<float> reals(pixels * channels);
  for (size_t pixel = 0; pixel < pixels; ++pixel) {
    const uint8_t* colour = &small.pixels[pixel * Picture::channels];
    // The luma of ITU-R BT.601, as Pillow, OpenCV and TensorFlow have it.
    const auto grey = static_cast<float>(299 * colour[0] + 587 * colour[1] + 114 * colour[2]) / 1000;
    for (size_t channel = 0; channel < channels; ++channel) {
      const size_t entry = channel % scaling.means.size();
      const float value = channels == 1 ? grey : static_cast<float>(colour[channel]);
      reals[layout->channels_first ? channel * pixels + pixel : pixel * channels + channel] =
          (value - scaling.means[entry]) / scaling.deviations[entry];
    }
  }
  set_reals(sample, input, reals);
  sample.picture = std::make_shared<const Picture>(std::move(picture));
  return sample;
}

Sample from_sound(Port port, const Sound& sound, const Preparation& preparation) {
  constexpr int usual_rate = 16000;
  // Flattened spectrograms are shorter than a quarter of a second of sound.
  constexpr int64_t fewest_samples = usual_rate / 4;
  constexpr float pcm_scale = 32768;
  const Tensor& input = port.tensor();
  const InputHints hints = input_hints(port.model, port.index);
  const Shape axes = without_ones(input.shape);
  const int channels = axes.size() == 2 && axes[1] == std::max(2, hints.sound_channels) ? axes[1] : 1;
  const int64_t length = input.elements() / channels;
  const bool declared = preparation.sample_rate || hints.sample_rate > 0;
  if (axes.size() != (channels == 1 ? 1U : 2U) || (!declared && length < fewest_samples)) {
    throw Error(text("engine",
                     "The input \"{name}\" is {shape}, so the model seems to take features such as MFCCs, and not "
                     "sound. Give those as a .npy file. If it does take a row of samples, give their rate.")(
        input.name, to_string(input.shape)));
  }
  reference::check_shape(input.shape);
  const int rate = preparation.sample_rate.value_or(declared ? hints.sample_rate : usual_rate);
  Sample sample;
  if (!declared)
    sample.notes.push_back(text("engine", "The model's metadata gives no sample rate, so {rate} Hz is assumed.")(rate));
  std::vector<float> reals = converted(sound, rate, channels, length).samples;
  const double seconds = static_cast<double>(length) / rate;
  const double recorded = static_cast<double>(sound.samples.size()) / sound.channels / sound.sample_rate;
  if (std::abs(recorded - seconds) * rate > 1) {
    sample.notes.push_back((recorded > seconds ? text("engine", "Only the first {time} ms of the sound are used.")
                                               : text("engine", "The sound is padded with silence to {time} ms."))(
        std::llround(seconds * 1000)));
  }
  reals.resize(input.elements());
  const Tensor& codes = quantised_form(port);
  const bool takes_pcm = preparation.normalisation ? preparation.normalisation == Normalisation::Raw
                                                   : is_integer(codes.type) && range_of(codes).high > brightest;
  for (float& real : reals) real *= takes_pcm ? pcm_scale : 1;
  set_reals(sample, input, reals);
  return sample;
}

Sample from_array(const Tensor& input, Array array) {
  const Message mismatch =
      text("engine", "It holds {shape} {type}, but the input \"{name}\" is {wanted} {wanted_type}.")(
          to_string(array.shape), name_of(array.type), input.name, to_string(input.shape), name_of(input.type));
  const bool quantises = reference::is_quantised_type(input.type) && input.quantisation.present();
  const bool converts =
      array.type != input.type && is_float(array.type) && (quantises || input.type == DataType::Float32);
  if ((array.type != input.type && !converts) || array.elements() != input.elements()) throw Error(mismatch);
  Sample sample{std::move(array)};
  if (input.elements() > 0 && !reorder(sample, input))
    throw Error(text("engine", "{cause} Transpose the array to that shape.")(mismatch));
  if (!converts) return sample;
  if (quantises) {
    sample.notes.push_back(text("engine", "The float values were quantised with scale {scale} and zero point {zero}.")(
        input.scale(), input.zero_point()));
  }
  const std::span<const double> doubles = std::as_const(sample.array).as<double>();
  set_reals(sample, input,
            sample.array.type == DataType::Float64 ? reference::Floats(doubles.begin(), doubles.end())
                                                   : reference::floats_in(sample.array));
  return sample;
}

}  // namespace telltale::samples
