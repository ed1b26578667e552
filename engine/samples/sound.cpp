#include "engine/samples/sound.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <string_view>

#ifndef _WIN32
#include <samplerate.h>
#endif

#include "engine/base/error.hpp"

namespace telltale::samples {
namespace {

constexpr size_t riff_header = 12;
constexpr size_t chunk_header = 8;

enum Encoding : uint16_t { Pcm = 1, Float = 3, Extensible = 0xFFFE };

std::string_view tag_at(ByteSpan file, size_t offset) {
  return {reinterpret_cast<const char*>(file.data()) + offset, 4};
}

/// A recorder that was cut off leaves a length beyond the end of the file, so a chunk is what there is of it.
ByteSpan chunk_named(ByteSpan file, std::string_view name) {
  for (size_t at = riff_header; at + chunk_header <= file.size();) {
    const size_t length = std::min<size_t>(load<uint32_t>(&file[at + 4]), file.size() - at - chunk_header);
    if (tag_at(file, at) == name) return file.subspan(at + chunk_header, length);
    at += chunk_header + length + length % 2;
  }
  return {};
}

float sample_at(const uint8_t* bytes, int encoding, int size) {
  if (encoding == Float) {
    const double value = size == sizeof(float) ? load<float>(bytes) : load<double>(bytes);
    return std::isnan(value) ? 0 : static_cast<float>(std::clamp(value, -1.0, 1.0));
  }
  if (size == 1) return static_cast<float>(bytes[0] - 128) / 128;
  uint32_t left_aligned = 0;
  for (int index = 0; index < size; ++index) left_aligned = left_aligned >> 8 | uint32_t{bytes[index]} << 24;
  return static_cast<float>(static_cast<int32_t>(left_aligned)) * 0x1p-31F;
}

}  // namespace

bool is_wav(ByteSpan file) {
  return file.size() >= riff_header && tag_at(file, 0) == "RIFF" && tag_at(file, 8) == "WAVE";
}

Sound read_wav(ByteSpan file) {
  constexpr size_t plain_format = 16;
  constexpr size_t inner_encoding = 24;
  const ByteSpan format = chunk_named(file, "fmt ");
  const ByteSpan data = chunk_named(file, "data");
  const Error damaged(text("engine", "The WAV file is damaged, or holds no sound."));
  if (format.size() < plain_format) throw Error(damaged);
  int encoding = load<uint16_t>(format.data());
  if (encoding == Extensible && format.size() >= inner_encoding + 2) encoding = load<uint16_t>(&format[inner_encoding]);
  const int size = (load<uint16_t>(&format[14]) + 7) / 8;
  if (encoding == Pcm ? size < 1 || size > 4 : encoding != Float || (size != sizeof(float) && size != sizeof(double)))
    throw Error(text("engine", "The WAV file is compressed. Save it as 16-bit PCM."));
  Sound sound{load<int32_t>(&format[4]), load<uint16_t>(&format[2])};
  if (sound.sample_rate < 1 || sound.channels < 1 || std::ssize(data) < int64_t{size} * sound.channels)
    throw Error(damaged);
  sound.samples.resize(data.size() / size / sound.channels * sound.channels);
  for (size_t index = 0; index < sound.samples.size(); ++index)
    sound.samples[index] = sample_at(&data[index * size], encoding, size);
  return sound;
}

Sound converted(const Sound& sound, int sample_rate, int channels, int64_t length) {
  Sound mixed{sound.sample_rate, channels};
  if (channels == sound.channels) mixed.samples = sound.samples;
  for (auto moment = sound.samples.begin(); channels != sound.channels && moment != sound.samples.end();
       moment += sound.channels) {
    const float average = std::accumulate(moment, moment + sound.channels, 0.0F) / static_cast<float>(sound.channels);
    mixed.samples.insert(mixed.samples.end(), channels, average);
  }
  if (sample_rate == sound.sample_rate) {
    mixed.samples.resize(std::min<size_t>(mixed.samples.size(), length * channels));
    return mixed;
  }
#ifdef _WIN32
  throw Error(text("engine", "The Windows program cannot resample sound. Save it at {rate} Hz.")(sample_rate));
#else
  Sound result{sample_rate, channels, std::vector<float>(length * channels)};
  SRC_DATA work{.data_in = mixed.samples.data(),
                .data_out = result.samples.data(),
                .input_frames = static_cast<long>(mixed.samples.size() / channels),
                .output_frames = static_cast<long>(length),
                .src_ratio = static_cast<double>(sample_rate) / sound.sample_rate};
  if (src_simple(&work, SRC_SINC_MEDIUM_QUALITY, channels) != 0) {
    throw Error(text("engine", "Sound at {from} Hz cannot be resampled to {to} Hz.")(sound.sample_rate, sample_rate));
  }
  result.samples.resize(work.output_frames_gen * channels);
  return result;
#endif
}

}  // namespace telltale::samples
