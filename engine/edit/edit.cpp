#include "engine/edit/edit.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "engine/base/error.hpp"

namespace telltale::edit {
namespace {

using Words = std::vector<std::string>;

constexpr std::array options_table{
    EditOption{"signature", "NAME", "Keep only this signature"},
    EditOption{"inputs", "T,T", "Make these tensors the inputs, by index or name"},
    EditOption{"outputs", "T,T", "Make these tensors the outputs, by index or name"},
    EditOption{"cut-decoding", "", "Make a detector's raw head outputs the outputs"},
    EditOption{"integer-ends", "", "Drop QUANTIZE and DEQUANTIZE at float or uint8 inputs and outputs"},
    EditOption{"channels-last", "", "Drop the transposes at the ends of a channels-first export"},
    EditOption{"input-shape", "SHAPE", "Such as 1x224x224x3; several are joined by commas"},
    EditOption{"samples", "PATH", "Quantise a float model on this folder or .npy file; once for each input"},
    EditOption{"activations", "TYPE", "For --samples: int8, or int16 for a 16x8 model; int8 unless given"},
    EditOption{"stand-in-relu", "TYPE", "Estimate with ReLU for this activation, such as PRELU or SILU"},
    EditOption{"stand-in-channels", "INDEX=N", "Estimate with N channels in the layer of that index"},
    EditOption{"stand-in-int8", "", "Estimate with int8 for int16 or float"},
    EditOption{"then", "", "Apply the edits that follow to the result of those before"},
};

Words split(std::string_view list, char separator) {
  Words parts(1);
  for (const char letter : list) letter == separator ? void(parts.emplace_back()) : parts.back().push_back(letter);
  return parts;
}

std::string joined(const Words& words, std::string_view separator) {
  std::string all;
  for (const std::string& word : words) all.append(&word == words.data() ? "" : separator).append(word);
  return all;
}

std::string joined(const std::vector<Shape>& shapes, std::string_view separator) {
  Words words;
  for (const Shape& shape : shapes) words.push_back(to_string(shape));
  return joined(words, separator);
}

/// Nothing unless all are whole numbers of at least `least`.
std::optional<std::vector<int32_t>> numbers_in(const Words& words, int32_t least) {
  std::vector<int32_t> numbers;
  for (const std::string& word : words) {
    const auto [end, fault] = std::from_chars(word.data(), word.data() + word.size(), numbers.emplace_back());
    if (fault != std::errc() || end != word.data() + word.size() || numbers.back() < least) return std::nullopt;
  }
  return numbers;
}

Edit read_edit(const GivenOption& option, const samples::Preparation& preparation) {
  const auto& [name, value] = option;
  if (name == "signature") return OneSignature{value};
  if (name == "inputs") return Cut{.inputs = split(value, ',')};
  if (name == "outputs") return Cut{.outputs = split(value, ',')};
  if (name == "cut-decoding") return CutDecoding{};
  if (name == "integer-ends") return IntegerEnds{};
  if (name == "channels-last") return ChannelsLast{};
  if (name == "samples") return Quantise{.paths = {value}, .preparation = preparation};
  if (name == "activations") {
    if (value != "int8" && value != "int16")
      throw Error(text("engine", "Activations can be int8 or int16, not {type}.")(value));
    return Quantise{{}, value == "int8" ? DataType::Int8 : DataType::Int16, preparation};
  }
  if (name == "stand-in-relu") return ReluInstead{value};
  if (name == "stand-in-int8") return Int8Instead{};
  if (name == "stand-in-channels") {
    const std::optional<std::vector<int32_t>> numbers = numbers_in(split(value, '='), 0);
    if (numbers && numbers->size() == 2) return OtherChannels{numbers->front(), numbers->back()};
    throw Error(text("engine", "{value} is not an operator's index and a number of channels, such as 12=32")(value));
  }
  ensure(name == "input-shape", "each option of an edit is in the table");
  InputShape edit;
  for (const std::string& shape : split(value, ',')) {
    const std::optional<Shape> sizes = numbers_in(split(shape, 'x'), 1);
    if (!sizes) throw Error(text("engine", "{value} is not a shape such as 1x224x224x3")(shape));
    edit.shapes.push_back(*sizes);
  }
  return edit;
}

/// Within one stage, the options of a cut or of a quantisation make one edit, and the shapes one list.
bool merge(Edit& earlier, const Edit& later) {
  const auto extend = [](auto& list, const auto& more) { list.insert(list.end(), more.begin(), more.end()); };
  if (earlier.index() != later.index()) return false;
  if (auto* cut = std::get_if<Cut>(&earlier)) {
    extend(cut->inputs, std::get<Cut>(later).inputs);
    extend(cut->outputs, std::get<Cut>(later).outputs);
    return true;
  }
  if (auto* quantise = std::get_if<Quantise>(&earlier)) {
    const auto& more = std::get<Quantise>(later);
    extend(quantise->paths, more.paths);
    if (more.paths.empty()) quantise->activations = more.activations;
    return true;
  }
  auto* input = std::get_if<InputShape>(&earlier);
  if (input != nullptr) extend(input->shapes, std::get<InputShape>(later).shapes);
  return input != nullptr;
}

struct WordsOf {
  Words operator()(const OneSignature& edit) const { return {"--signature", edit.key}; }
  Words operator()(const Cut& edit) const {
    Words words;
    if (!edit.inputs.empty()) words = {"--inputs", joined(edit.inputs, ",")};
    if (!edit.outputs.empty()) words.insert(words.end(), {"--outputs", joined(edit.outputs, ",")});
    return words;
  }
  Words operator()(CutDecoding /*edit*/) const { return {"--cut-decoding"}; }
  Words operator()(IntegerEnds /*edit*/) const { return {"--integer-ends"}; }
  Words operator()(ChannelsLast /*edit*/) const { return {"--channels-last"}; }
  Words operator()(const InputShape& edit) const { return {"--input-shape", joined(edit.shapes, ",")}; }
  Words operator()(const Quantise& edit) const {
    Words words = samples::preparation_words(edit.preparation);
    for (const std::string& path : edit.paths) words.insert(words.end(), {"--samples", path});
    if (edit.activations != DataType::Int8) words.insert(words.end(), {"--activations", "int16"});
    return words;
  }
  Words operator()(const ReluInstead& edit) const { return {"--stand-in-relu", edit.type}; }
  Words operator()(OtherChannels edit) const {
    return {"--stand-in-channels", std::to_string(edit.index) + '=' + std::to_string(edit.channels)};
  }
  Words operator()(Int8Instead /*edit*/) const { return {"--stand-in-int8"}; }
};

struct SentenceOf {
  Message operator()(const OneSignature& edit) const {
    return text("engine", "Keep only the signature \"{key}\"")(edit.key);
  }
  Message operator()(const Cut& edit) const {
    const std::string inputs = joined(edit.inputs, ", ");
    const std::string outputs = joined(edit.outputs, ", ");
    if (inputs.empty()) return text("engine", "End the model at tensor {outputs}")(outputs);
    if (outputs.empty()) return text("engine", "Start the model at tensor {inputs}")(inputs);
    return text("engine", "Keep the model from tensor {inputs} to tensor {outputs}")(inputs, outputs);
  }
  Message operator()(CutDecoding /*edit*/) const { return text("engine", "Cut the decoding"); }
  Message operator()(IntegerEnds /*edit*/) const { return text("engine", "Use integer inputs and outputs"); }
  Message operator()(ChannelsLast /*edit*/) const { return text("engine", "Use channels-last inputs and outputs"); }
  Message operator()(const InputShape& edit) const {
    return text("engine", "Set the input to {shape}")(joined(edit.shapes, ", "));
  }
  Message operator()(const Quantise& edit) const {
    return edit.activations == DataType::Int8 ? text("engine", "Quantise to int8") : text("engine", "Quantise to 16x8");
  }
  Message operator()(const ReluInstead& edit) const { return text("engine", "Stand-in: ReLU for {type}")(edit.type); }
  Message operator()(OtherChannels edit) const {
    return text("engine", "Stand-in: {channels} channels in #{index}")(edit.channels, edit.index);
  }
  Message operator()(Int8Instead /*edit*/) const { return text("engine", "Stand-in: int8 activations"); }
};

}  // namespace

Message describe(const Edit& edit) { return std::visit(SentenceOf(), edit); }

bool is_stand_in(const Edit& edit) {
  return std::holds_alternative<ReluInstead>(edit) || std::holds_alternative<OtherChannels>(edit) ||
         std::holds_alternative<Int8Instead>(edit);
}

std::string reference_to(const Graph& graph, TensorId tensor) {
  constexpr size_t longest_name = 32;
  const std::string& name = graph[tensor].name;
  const auto is_plain = [](char letter) { return letter > ' ' && letter <= '~' && letter != ','; };
  const bool usable = name.size() <= longest_name && name.find_first_not_of("0123456789") != std::string::npos &&
                      name.front() != '-' && std::ranges::all_of(name, is_plain) &&
                      std::ranges::count(graph.tensors, name, &Tensor::name) == 1;
  return usable ? name : std::to_string(index_of(tensor));
}

TensorId find_tensor(const Graph& graph, const std::string& reference) {
  size_t index = 0;
  const auto [end, fault] = std::from_chars(reference.data(), reference.data() + reference.size(), index);
  if (fault == std::errc() && end == reference.data() + reference.size() && index < graph.tensors.size())
    return static_cast<TensorId>(index);
  const auto count = reference.empty() ? 0 : std::ranges::count(graph.tensors, reference, &Tensor::name);
  if (count == 0) {
    throw Error(text("engine", "There is no tensor \"{name}\". Give a tensor's name, or an index below {count}.")(
        reference, graph.tensors.size()));
  }
  if (count > 1) throw Error(text("engine", "Several tensors are named \"{name}\". Give an index.")(reference));
  return static_cast<TensorId>(std::ranges::find(graph.tensors, reference, &Tensor::name) - graph.tensors.begin());
}

std::span<const EditOption> edit_options() { return options_table; }

std::vector<Edit> read_edits(std::span<const GivenOption> options, const samples::Preparation& preparation) {
  std::vector<Edit> edits;
  ptrdiff_t stage = 0;
  for (const GivenOption& option : options) {
    if (option.name == "then") {
      stage = std::ssize(edits);
      continue;
    }
    const Edit edit = read_edit(option, preparation);
    const auto place = std::ranges::upper_bound(edits.begin() + stage, edits.end(), edit.index(), {}, &Edit::index);
    if (place == edits.begin() + stage || !merge(place[-1], edit)) edits.insert(place, edit);
  }
  return edits;
}

std::vector<std::string> edit_words(std::span<const Edit> edits) {
  Words words;
  for (size_t index = 0; index < edits.size(); ++index) {
    if (index > 0 && edits[index].index() <= edits[index - 1].index()) words.emplace_back("--then");
    std::ranges::move(std::visit(WordsOf(), edits[index]), std::back_inserter(words));
  }
  return words;
}

}  // namespace telltale::edit
