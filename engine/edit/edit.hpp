#pragma once

#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "engine/base/message.hpp"
#include "engine/ir/graph.hpp"
#include "engine/samples/preparation.hpp"

// Edits as values. Each refers to the first subgraph of the model as the edits before it left that.
namespace telltale::edit {

/// Keeps one signature and the subgraphs that it calls.
struct OneSignature {
  std::string key;
  bool operator==(const OneSignature&) const = default;
};

/// Makes these tensors the ends, each given by name or index. An empty list leaves that end as it is.
struct Cut {
  std::vector<std::string> inputs;
  std::vector<std::string> outputs;
  bool operator==(const Cut&) const = default;
};

/// Makes the results of the last trained layers the outputs.
struct CutDecoding {
  bool operator==(const CutDecoding&) const = default;
};

/// Drops QUANTIZE and DEQUANTIZE at float or uint8 inputs and outputs.
struct IntegerEnds {
  bool operator==(const IntegerEnds&) const = default;
};

/// Drops the transposes at the ends of a channels-first export.
struct ChannelsLast {
  bool operator==(const ChannelsLast&) const = default;
};

/// Each shape goes to the next input that has as many axes.
struct InputShape {
  std::vector<Shape> shapes;
  bool operator==(const InputShape&) const = default;
};

/// Makes an integer model of a float one.
struct Quantise {
  /// For each input, a folder or a .npy file whose first axis counts inferences.
  std::vector<std::string> paths;
  DataType activations = DataType::Int8;
  samples::Preparation preparation;
  bool operator==(const Quantise&) const = default;
};

/// A stand-in with ReLU for each activation of one type, such as "PRELU". "SILU" is x times LOGISTIC(x).
struct ReluInstead {
  std::string type;
  bool operator==(const ReluInstead&) const = default;
};

/// A stand-in in which a convolution or dense layer, and the layers tied to it, have another number of channels.
struct OtherChannels {
  int32_t index = 0;
  int32_t channels = 0;
  bool operator==(const OtherChannels&) const = default;
};

/// A stand-in with int8 for int16 or float.
struct Int8Instead {
  bool operator==(const Int8Instead&) const = default;
};

/// In the order in which the command line applies them.
using Edit = std::variant<OneSignature, Cut, CutDecoding, IntegerEnds, ChannelsLast, InputShape, Quantise, ReluInstead,
                          OtherChannels, Int8Instead>;

/// "Set the input to 1x224x224x3".
Message describe(const Edit& edit);
bool is_stand_in(const Edit& edit);

/// How a Cut names the tensor: by its name if that is short and leaves no doubt, and otherwise by its index.
std::string reference_to(const Graph& graph, TensorId tensor);
/// A number is an index, even if another tensor has it as its name. Throws an Error unless it names one tensor.
TensorId find_tensor(const Graph& graph, const std::string& reference);

/// An option of the command line that makes or changes an edit.
struct EditOption {
  const char* name;
  /// Empty for a switch.
  const char* value_name;
  const char* help;
};

std::span<const EditOption> edit_options();

struct GivenOption {
  /// Without its dashes.
  std::string name;
  std::string value;
};

/// The options between two `--then` apply in the order of Edit's alternatives, however they are written. Throws an
/// Error for a value that cannot be read.
std::vector<Edit> read_edits(std::span<const GivenOption> options, const samples::Preparation& preparation = {});
/// The words of the command line that make the same list.
std::vector<std::string> edit_words(std::span<const Edit> edits);

}  // namespace telltale::edit
