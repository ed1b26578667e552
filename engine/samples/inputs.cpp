#include "engine/samples/inputs.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include "engine/base/files.hpp"
#include "engine/formats/npy.hpp"
#include "engine/samples/conversion.hpp"
#include "engine/target/ini.hpp"

namespace telltale::samples {
namespace {

namespace fs = std::filesystem;

bool is_npy(ByteSpan file) {
  return std::string_view(reinterpret_cast<const char*>(file.data()), file.size()).starts_with("\x93NUMPY");
}

Sample from_file(Port port, ByteSpan file, const Preparation& preparation) {
  if (is_picture(file)) return from_picture(port, read_picture(file), preparation);
  if (is_wav(file)) return from_sound(port, read_wav(file), preparation);
  if (!is_npy(file)) throw Error(text("engine", "It is not a PNG, JPEG, WAV or .npy file."));
  return from_array(port.tensor(), read_npy(file));
}

std::vector<Sample> from_steps(const Tensor& input, const Array& sequence) {
  if (sequence.shape.empty() || sequence.elements() == 0) throw Error(text("engine", "It has no first axis of steps."));
  const auto size = static_cast<ptrdiff_t>(sequence.bytes.size() / sequence.shape[0]);
  std::vector<Sample> samples;
  for (auto next = sequence.bytes.begin(); next != sequence.bytes.end(); next += size)
    samples.push_back(
        from_array(input, {sequence.type, {sequence.shape.begin() + 1, sequence.shape.end()}, {next, next + size}}));
  return samples;
}

template <typename Read>
auto naming_the_file(const std::string& path, Read read) {
  const Bytes file = read_file(path);
  try {
    return read(file.span());
  } catch (const Error& error) {
    throw Error(text("engine", "Cannot use \"{path}\". {cause}")(path, error.message()));
  }
}

bool is_sample_name(const fs::path& path) {
  const auto has = [&](std::string_view ending) { return same_name(path.extension().string(), ending); };
  return has(".png") || has(".jpg") || has(".jpeg") || has(".wav") || has(".npy");
}

}  // namespace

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

Sample read_sample(const Model& model, size_t input, const std::string& path, const Preparation& preparation) {
  return naming_the_file(path, [&](ByteSpan file) { return from_file({model, input}, file, preparation); });
}

std::vector<std::string> sample_files(const std::string& path) {
  std::error_code fault;
  if (!fs::is_directory(path, fault)) return {path};
  std::vector<std::string> paths;
  for (fs::recursive_directory_iterator entry(path, fault), end; !fault && entry != end; entry.increment(fault)) {
    std::error_code unreadable;
    if (entry->path().filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (is_sample_name(entry->path()) && !entry->is_directory(unreadable)) {
      paths.push_back(entry->path().string());
    }
  }
  if (fault) throw Error(text("engine", "Cannot read \"{path}\": {cause}.")(path, fault.message()));
  if (paths.empty()) throw Error(text("engine", "The folder \"{path}\" holds no PNG, JPEG, WAV or .npy file.")(path));
  std::ranges::sort(paths);
  return paths;
}

Sequence read_sequence(const Model& model, size_t input, const std::string& path, const Preparation& preparation,
                       bool steps, const Job& job) {
  const std::vector<std::string> paths = sample_files(path);
  const Port port{model, input};
  std::vector<std::vector<Sample>> by_file(paths.size());
  parallel_for(job, paths.size(), [&](size_t index) {
    job.checkpoint();
    by_file[index] = naming_the_file(paths[index], [&](ByteSpan file) {
      if (steps && paths[index] == path && is_npy(file)) return from_steps(port.tensor(), read_npy(file));
      std::vector samples{from_file(port, file, preparation)};
      samples.front().picture.reset();
      return samples;
    });
  });
  Sequence sequence;
  std::set<std::string_view> said;
  for (size_t index = 0; index < paths.size(); ++index) {
    for (Sample& sample : by_file[index]) {
      sequence.arrays.push_back(std::move(sample.array));
      sequence.paths.push_back(paths[index]);
      for (const Message& note : sample.notes) {
        if (said.insert(note.sentence().source).second) sequence.notes.push_back(note);
      }
    }
  }
  return sequence;
}

}  // namespace telltale::samples
