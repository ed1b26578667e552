#include "tests/support/corpus.hpp"

#include <algorithm>
#include <cmath>
#include <filesystem>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "engine/base/files.hpp"
#include "engine/formats/npy.hpp"
#include "tests/support/paths.hpp"

namespace telltale::test {
namespace {

namespace fs = std::filesystem;

nlohmann::json read_json(const std::string& path) {
  const Bytes file = read_file(path);
  return nlohmann::json::parse(file.begin(), file.end());
}

int64_t figure(const nlohmann::json& entry, const char* key) {
  return entry.contains(key) && entry[key].is_number() ? entry[key].get<int64_t>() : 0;
}

double value_at(const Array& array, size_t index) {
  if (array.type == DataType::Float32) return array.as<float>()[index];
  return static_cast<double>(integer_at(array.type, array.bytes.data(), index));
}

}  // namespace

bool corpus_present() { return fs::exists(source_path("../shared/corpus/targets.json")); }

std::string corpus_path(const std::string& relative) {
  return source_path((corpus_present() ? "../shared/corpus/" : "tests/data/corpus/") + relative);
}

CorpusCase corpus_case(const std::string& set, const std::string& name) {
  CorpusCase result{.name = name, .folder = corpus_path(set + '/' + name)};
  const nlohmann::json json = read_json(result.folder + "/case.json");
  result.tolerance = json["tolerance"];
  result.steps = json.contains("steps");
  result.no_reference = json.contains("no_reference");
  result.must_refuse = json.value("must_refuse", "");
  for (const auto& [target, entry] : json["vela"].items()) {
    const std::string file = fmt::format("{}/vela/{}.tflite", result.folder, target);
    result.vela[target] = {.verdict = entry["verdict"],
                           .doubt = entry.contains("doubt"),
                           .cpu_ops = entry.value("cpu_ops", std::map<std::string, int>()),
                           .sram_bytes = figure(entry, "sram_bytes"),
                           .flash_bytes = figure(entry, "flash_bytes"),
                           .dram_bytes = figure(entry, "dram_bytes"),
                           .stream_cycles = figure(entry, "stream_cycles"),
                           .file = fs::exists(file) ? file : ""};
  }
  return result;
}

std::vector<CorpusCase> corpus_cases(const std::string& set) {
  std::vector<CorpusCase> cases;
  if (!fs::exists(corpus_path(set))) return cases;
  for (const fs::directory_entry& entry : fs::directory_iterator(corpus_path(set))) {
    if (fs::exists(entry.path() / "case.json")) cases.push_back(corpus_case(set, entry.path().filename()));
  }
  std::ranges::sort(cases, {}, &CorpusCase::name);
  return cases;
}

std::vector<Array> read_arrays(const std::string& folder, const std::string& prefix) {
  std::vector<Array> arrays;
  while (true) {
    const std::string path = fmt::format("{}/{}_{}.npy", folder, prefix, arrays.size());
    if (!fs::exists(path)) return arrays;
    arrays.push_back(read_npy(read_file(path).span()));
  }
}

std::vector<Array> arrays_at_step(const std::vector<Array>& sequences, int step) {
  std::vector<Array> arrays;
  for (const Array& sequence : sequences) {
    Array array = Array::of(sequence.type, Shape(sequence.shape.begin() + 1, sequence.shape.end()));
    std::copy_n(sequence.bytes.data() + step * array.bytes.size(), array.bytes.size(), array.bytes.data());
    arrays.push_back(std::move(array));
  }
  return arrays;
}

std::string difference(const std::vector<Array>& actual, const std::vector<Array>& expected, double tolerance) {
  if (actual.size() != expected.size()) return fmt::format("{} outputs, not {}", actual.size(), expected.size());
  for (size_t output = 0; output < actual.size(); ++output) {
    const Array& got = actual[output];
    const Array& wanted = expected[output];
    if (got.type != wanted.type || got.bytes.size() != wanted.bytes.size()) {
      return fmt::format("output {} is {} {}, not {} {}", output, to_string(got.shape), name_of(got.type),
                         to_string(wanted.shape), name_of(wanted.type));
    }
    if (got.bytes == wanted.bytes) continue;
    for (int64_t index = 0; index < got.elements(); ++index) {
      if (!(std::abs(value_at(got, index) - value_at(wanted, index)) <= tolerance)) {
        return fmt::format("output {} ({}), element {}: {} instead of {}", output, to_string(got.shape), index,
                           value_at(got, index), value_at(wanted, index));
      }
    }
  }
  return "";
}

CorpusTarget corpus_target(const std::string& name) {
  const std::vector<std::string> words = read_json(corpus_path("targets.json")).at(name);
  std::map<std::string, std::string> options;
  for (size_t word = 0; word + 1 < words.size(); word += 2) options[words[word]] = words[word + 1];
  return {.choice = {.accelerator = options["--accelerator-config"],
                     .config_files = {options["--config"]},
                     .system = options["--system-config"],
                     .memory_mode = options["--memory-mode"]},
          .optimise_for_size = options["--optimise"] == "Size"};
}

}  // namespace telltale::test
