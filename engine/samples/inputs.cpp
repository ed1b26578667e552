#include "engine/samples/inputs.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include "engine/base/files.hpp"
#include "engine/base/native_path.hpp"
#include "engine/formats/identify.hpp"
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

Sample read_sample(const Model& model, size_t input, const std::string& path, const Preparation& preparation) {
  return naming_the_file(path, [&](ByteSpan file) { return from_file({model, input}, file, preparation); });
}

std::vector<std::string> sample_files(const std::string& path) {
  std::error_code fault;
  if (!fs::is_directory(native_path(path), fault)) return {path};
  std::vector<std::string> paths;
  for (fs::recursive_directory_iterator entry(native_path(path), fault), end; !fault && entry != end;
       entry.increment(fault)) {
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
                       Steps steps, const Job& job) {
  const std::vector<std::string> paths = sample_files(path);
  const Port port{model, input};
  std::vector<std::vector<Sample>> by_file(paths.size());
  parallel_for(job, paths.size(), [&](size_t index) {
    job.checkpoint();
    by_file[index] = naming_the_file(paths[index], [&](ByteSpan file) {
      if (steps != Steps::None && paths[index] == path && is_npy(file)) {
        const Array all = read_npy(file);
        if (steps == Steps::FirstAxis || all.elements() > port.tensor().elements())
          return from_steps(port.tensor(), all);
      }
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

void require_one_for_each_input(const Model& model, const std::vector<std::string>& paths) {
  const size_t inputs = model.graphs.front().inputs.size();
  if (paths.size() == inputs) return;
  throw Error(text("engine", "The model needs one file or folder for each of its inputs: {wanted}, not {given}.")(
      inputs, paths.size()));
}

bool is_sample_path(const std::string& path) {
  std::error_code missing;
  return is_sample_name(native_path(path)) ||
         (fs::is_directory(native_path(path), missing) && !is_saved_model_folder(path));
}

Inferences read_inferences(const Model& model, const std::vector<std::string>& paths, const Preparation& preparation,
                           Steps steps, const Job& job) {
  require_one_for_each_input(model, paths);
  Inferences inferences{{{}}, {""}};
  for (size_t input = 0; input < paths.size(); ++input) {
    Sequence sequence = read_sequence(model, input, paths[input], preparation, steps, job);
    if (input == 0) inferences = {std::vector<std::vector<Array>>(sequence.arrays.size()), sequence.paths};
    if (sequence.arrays.size() != inferences.arrays.size())
      throw Error(text("engine", "The inputs have different numbers of steps."));
    for (size_t step = 0; step < sequence.arrays.size(); ++step)
      inferences.arrays[step].push_back(std::move(sequence.arrays[step]));
    std::ranges::move(sequence.notes, std::back_inserter(inferences.notes));
  }
  return inferences;
}

}  // namespace telltale::samples
