#include "engine/samples/hints.hpp"

#include <algorithm>
#include <cmath>

#include <zlib.h>

#include "engine/formats/zip.hpp"
#include "metadata_generated.h"

namespace telltale::samples {
namespace {

/// A verified copy of the metadata, which the file need not have aligned.
class Described {
 public:
  explicit Described(const Model& model) {
    const auto entry = std::ranges::find(model.metadata, "TFLITE_METADATA", &Metadata::name);
    if (entry == model.metadata.end()) return;
    bytes_.assign(entry->data.begin(), entry->data.end());
    flatbuffers::Verifier verifier(bytes_.data(), bytes_.size());
    if (!described::VerifyDescriptionBuffer(verifier)) return;
    const auto* subgraphs = described::GetDescription(bytes_.data())->subgraphs();
    if (subgraphs != nullptr && subgraphs->size() > 0) subgraph_ = subgraphs->Get(0);
  }

  const described::End* input(size_t index) const {
    const bool present = subgraph_ != nullptr && subgraph_->inputs() != nullptr && index < subgraph_->inputs()->size();
    return present ? subgraph_->inputs()->Get(index) : nullptr;
  }

  std::vector<std::string> label_files() const {
    constexpr int axis_labels = 2;
    constexpr int value_labels = 3;
    std::vector<std::string> names;
    if (subgraph_ == nullptr || subgraph_->outputs() == nullptr) return names;
    for (const described::End* output : *subgraph_->outputs()) {
      if (output->files() == nullptr) continue;
      for (const described::PackedFile* file : *output->files()) {
        if (file->name() != nullptr && (file->kind() == axis_labels || file->kind() == value_labels))
          names.push_back(file->name()->str());
      }
    }
    return names;
  }

 private:
  std::vector<uint8_t> bytes_;
  const described::Subgraph* subgraph_ = nullptr;
};

std::string contents_of(const ZipMember& member) {
  constexpr uint64_t largest_label_file = 16 << 20;
  if (!member.is_compressed()) return {member.data.begin(), member.data.end()};
  if (member.method != Z_DEFLATED || member.inflated_size > largest_label_file) return {};
  std::string contents(member.inflated_size, '\0');
  z_stream stream{.next_in = const_cast<uint8_t*>(member.data.data()),
                  .avail_in = static_cast<uInt>(member.data.size()),
                  .next_out = reinterpret_cast<uint8_t*>(contents.data()),
                  .avail_out = static_cast<uInt>(contents.size())};
  const bool whole = inflateInit2(&stream, -MAX_WBITS) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
  inflateEnd(&stream);
  return whole ? contents : std::string();
}

/// From `'names': {0: 'person', 1: 'bicycle'}`, as Python or as JSON.
std::vector<std::string> names_in_dictionary(std::string_view contents) {
  const size_t key = std::min(contents.find("'names'"), contents.find("\"names\""));
  std::vector<std::string> names;
  for (size_t at = contents.find('{', key); at != std::string_view::npos;) {
    const size_t colon = contents.find_first_of(":}", at);
    const size_t open = contents.find_first_of("'\"", colon);
    if (open == std::string_view::npos || contents[colon] == '}') break;
    const size_t close = contents.find(contents[open], open + 1);
    if (close == std::string_view::npos) break;
    names.emplace_back(contents.substr(open + 1, close - open - 1));
    at = close + 1;
  }
  return names;
}

std::vector<std::string> lines_of(std::string_view contents) {
  if (contents.starts_with("\xEF\xBB\xBF")) contents.remove_prefix(3);
  std::vector<std::string> lines;
  while (!contents.empty()) {
    const std::string_view line = contents.substr(0, contents.find('\n'));
    lines.emplace_back(line.substr(0, line.find_last_not_of(" \r") + 1));
    contents.remove_prefix(std::min(contents.size(), line.size() + 1));
  }
  while (!lines.empty() && lines.back().empty()) lines.pop_back();
  return lines;
}

}  // namespace

InputHints input_hints(const Model& model, size_t input) {
  const Described description(model);
  const described::End* end = description.input(input);
  InputHints hints;
  if (end == nullptr) return hints;
  if (const described::Audio* audio = end->content() != nullptr ? end->content()->properties_as_Audio() : nullptr) {
    hints.sample_rate = static_cast<int>(std::min<uint32_t>(audio->sample_rate(), INT32_MAX));
    hints.sound_channels = static_cast<int>(std::min<uint32_t>(audio->channels(), INT32_MAX));
  }
  if (end->steps() == nullptr) return hints;
  for (const described::Step* step : *end->steps()) {
    const described::Normalisation* found = step->options_as_Normalisation();
    if (found == nullptr || found->mean() == nullptr || found->deviation() == nullptr) continue;
    const std::vector<float> means(found->mean()->begin(), found->mean()->end());
    const std::vector<float> deviations(found->deviation()->begin(), found->deviation()->end());
    if (means.size() != deviations.size() ||
        !std::ranges::all_of(means, [](float mean) { return std::isfinite(mean); }) ||
        !std::ranges::all_of(deviations, [](float deviation) { return std::isnormal(deviation); }))
      continue;
    hints.means = means;
    hints.deviations = deviations;
  }
  return hints;
}

std::vector<std::string> packed_labels(const Model& model) {
  const std::vector<ZipMember> members = read_zip(model.file).value_or(std::vector<ZipMember>());
  for (const ZipMember& member : members) {
    if (std::vector<std::string> names = names_in_dictionary(contents_of(member)); !names.empty()) return names;
  }
  for (const std::string& name : Described(model).label_files()) {
    const auto member = std::ranges::find(members, name, &ZipMember::name);
    if (member != members.end()) return lines_of(contents_of(*member));
  }
  const auto named_labels = std::ranges::find_if(
      members, [](const ZipMember& member) { return member.name.find("label") != std::string::npos; });
  return named_labels != members.end() ? lines_of(contents_of(*named_labels)) : std::vector<std::string>();
}

std::vector<std::string> read_labels(ByteSpan file) {
  return lines_of({reinterpret_cast<const char*>(file.data()), file.size()});
}

}  // namespace telltale::samples
