#include "tests/support/executorch_writer.hpp"

#include <executorch_generated.h>

#include "engine/container/raw_output.hpp"
#include "engine/formats/npy.hpp"
#include "engine/formats/npz.hpp"
#include "engine/reference/values.hpp"

namespace telltale::test {
namespace {

namespace et = executorch;
template <typename Table>
using Tables = std::vector<flatbuffers::Offset<Table>>;

std::vector<uint8_t> delegate_data(const NpzMembers& raw, bool old_blocks) {
  std::vector<uint8_t> all;
  const auto add = [&](std::string name, ByteSpan data) {
    name.resize(16);
    all.insert(all.end(), name.begin(), name.end());
    append(all, static_cast<uint32_t>(data.size()));
    all.resize(all.size() + 12);
    all.insert(all.end(), data.begin(), data.end());
    all.resize((all.size() + 15) / 16 * 16);
  };
  const auto column = [&](const std::string& key) { return reference::integers_in(read_npy(raw.at(key).span())); };
  add("vela_bin_stream", {});
  for (const char* name : {"cmd_data", "weight_data"}) add(name, npy_data(raw.at(name).span()));
  std::vector<uint8_t> scratch(old_blocks ? column("scratch_shape").front() : 0);
  if (!old_blocks) append(scratch, static_cast<int32_t>(column("scratch_shape").front()));
  add(old_blocks ? "scratch_data" : "scratch_size", scratch);
  for (const std::string role : {"input", "output"}) {
    std::vector<int64_t> words = column(role + "_shape");
    words.erase(words.begin(), words.begin() + (old_blocks ? 2 : 0));
    words.insert(words.begin(), 1);
    for (const char* key : {"_elem_size", "_offset", "_region"}) words.push_back(column(role + key).front());
    std::vector<uint8_t> bytes;
    for (const int64_t word : words) append(bytes, static_cast<int32_t>(word));
    add(role + 's', bytes);
  }
  add("vela_end_stream", {});
  return all;
}

class MethodWriter {
 public:
  explicit MethodWriter(flatbuffers::FlatBufferBuilder& out) : out_(out) {}

  int32_t tensor(const Shape& shape, bool is_float = false) {
    return add(et::Content::Tensor, et::CreateTensor(out_, is_float ? 6 : 1, out_.CreateVector(shape)).Union());
  }
  int32_t convert(const char* kernel, int32_t from, int32_t to, const Tensor& codes) {
    std::vector values{from, add(et::Content::Real, et::CreateReal(out_, codes.scale()).Union())};
    for (const int32_t number : {codes.zero_point(), -128, 127})
      values.push_back(add(et::Content::Integer, et::CreateInteger(out_, number).Union()));
    values.insert(values.end(), {to, to});
    return call(kernel, values);
  }
  /// Null for the delegate. Returns the last value.
  int32_t call(const char* kernel, const std::vector<int32_t>& values) {
    const auto step =
        et::CreateCall(out_, kernel != nullptr ? static_cast<int32_t>(kernels_.size()) : 0, out_.CreateVector(values));
    if (kernel != nullptr) kernels_.push_back(et::CreateKernelDirect(out_, kernel, "out"));
    steps_.push_back(
        et::CreateInstruction(out_, kernel != nullptr ? et::Step::Kernel : et::Step::Delegate, step.Union()));
    return values.back();
  }
  flatbuffers::Offset<et::Method> finish(int32_t input, int32_t output, flatbuffers::Offset<et::Delegate> delegate) {
    const std::vector inputs{input};
    const std::vector outputs{output};
    const Tables<et::Chain> chains{et::CreateChainDirect(out_, &steps_)};
    const Tables<et::Delegate> delegates{delegate};
    const std::vector<int64_t> arenas{0, 4096};
    return et::CreateMethodDirect(out_, "forward", &values_, &inputs, &outputs, &chains, &kernels_, &delegates,
                                  &arenas);
  }

 private:
  int32_t add(et::Content kind, flatbuffers::Offset<void> content) {
    values_.push_back(et::CreateValue(out_, kind, content));
    return static_cast<int32_t>(values_.size()) - 1;
  }

  flatbuffers::FlatBufferBuilder& out_;
  Tables<et::Value> values_;
  Tables<et::Kernel> kernels_;
  Tables<et::Instruction> steps_;
};

/// Puts the extended header behind the identifier, and the segment at the end.
void add_segment(std::vector<uint8_t>& file, const std::vector<uint8_t>& segment) {
  constexpr uint32_t header_bytes = 32;
  std::vector<uint8_t> start;
  append(start, load<uint32_t>(file.data()) + header_bytes);
  for (const char letter : std::string_view("ET12eh00")) start.push_back(letter);
  append(start, header_bytes);
  for (const uint64_t number : {file.size() + header_bytes, file.size() + header_bytes, segment.size()})
    append(start, number);
  file.erase(file.begin(), file.begin() + 8);
  file.insert(file.begin(), start.begin(), start.end());
  file.insert(file.end(), segment.begin(), segment.end());
}

}  // namespace

Bytes write_executorch(const Bytes& raw_output, const ExecuTorchForm& form) {
  const Graph graph = read_raw_output(raw_output).graphs.front();
  const Tensor& from = graph[graph.inputs.front()];
  const Tensor& to = graph[graph.outputs.front()];
  const std::vector<uint8_t> data = delegate_data(read_npz(raw_output), form.old_blocks);

  flatbuffers::FlatBufferBuilder out;
  MethodWriter method(out);
  const int32_t input = method.tensor(from.shape, form.float_ends);
  int32_t last = input;
  if (form.float_ends) last = method.convert("cortex_m::quantize_per_tensor", last, method.tensor(from.shape), from);
  last = method.call(nullptr, {last, method.tensor(to.shape)});
  if (form.twice) {
    const int32_t again = method.call(nullptr, {last, method.tensor(to.shape)});
    const int32_t sum = method.tensor(to.shape);
    last = method.call("aten::add", {last, again, sum, sum});
  }
  if (form.float_ends)
    last = method.convert("cortex_m::dequantize_per_tensor", last, method.tensor(to.shape, true), to);
  const auto reference = et::CreateDataReference(out, form.in_segment ? 1 : 0, 0);
  const Tables<et::Method> methods{
      method.finish(input, last, et::CreateDelegateDirect(out, form.backend.c_str(), reference))};
  const Tables<et::Data> inline_data{et::CreateDataDirect(out, form.in_segment ? nullptr : &data)};
  const Tables<et::Segment> segments{et::CreateSegment(out, 0, data.size())};
  et::FinishProgramBuffer(out, et::CreateProgramDirect(out, 0, &methods, nullptr, &inline_data, &segments));
  std::vector<uint8_t> file(out.GetBufferPointer(), out.GetBufferPointer() + out.GetSize());
  if (form.in_segment) add_segment(file, data);
  return file;
}

}  // namespace telltale::test
