#include "engine/container/executorch_delegate.hpp"

#include <algorithm>
#include <charconv>

#include "engine/npu/decoder.hpp"
#include "engine/npu/payload.hpp"
#include "engine/target/target.hpp"

namespace telltale::executorch {
namespace {

[[noreturn]] void unusable(const std::string& name) {
  throw Error(text("engine", "The block \"{name}\" of an Ethos-U delegate is missing or makes no sense.")(name));
}

telltale::Tensor memory(const char* name, int64_t size, const Bytes& data = {}) {
  return {.name = name, .type = DataType::UInt8, .shape = {static_cast<int32_t>(size)}, .data = data};
}

bool writes_to_cache(const npu::Command& command) {
  constexpr int cache = static_cast<int>(Region::Cache);
  if (const auto* transfer = std::get_if<npu::DmaTransfer>(&command)) return transfer->destination_region == cache;
  const auto* operation = std::get_if<npu::KernelOperation>(&command);
  return operation != nullptr && operation->ofm.in_memory() && operation->ofm.region == cache;
}

}  // namespace

bool EthosUDelegate::is_one(const Delegate& delegate) {
  const std::string backend = fb::copy_of(delegate.backend());
  return backend == "EthosUBackend" || backend == "ArmBackend";
}

EthosUDelegate::EthosUDelegate(const ProgramFile& file, const Delegate& delegate)
    : delegate_(delegate),
      blocks_(file.blocks_of(delegate)),
      // Before ExecuTorch 0.7, the file held that many zeros.
      scratch_bytes_(blocks_.contains("scratch_data") ? static_cast<int32_t>(block("scratch_data").size())
                                                      : size_in("scratch_size")),
      inputs_(ports_in("inputs")),
      outputs_(ports_in("outputs")) {}

const Bytes& EthosUDelegate::block(const std::string& name) const {
  const auto found = blocks_.find(name);
  if (found == blocks_.end()) unusable(name);
  return found->second;
}

int32_t EthosUDelegate::size_in(const std::string& name) const {
  if (block(name).size() < sizeof(int32_t) || load<int32_t>(block(name).data()) < 0) unusable(name);
  return load<int32_t>(block(name).data());
}

std::vector<EthosUDelegate::Port> EthosUDelegate::ports_in(const std::string& name) const {
  const auto count = static_cast<size_t>(size_in(name));
  if (count == 0) return {};
  // Each has its sizes, which were four before ExecuTorch 1.0 and are six now, its element's size, offset and region.
  const size_t words = (block(name).size() / sizeof(int32_t) - 1) / count;
  if (words != 7 && words != 9) unusable(name);
  std::vector<Port> ports;
  for (size_t index = 0; index < count; ++index) {
    const auto word = [&](size_t nth) {
      return load<int32_t>(block(name).data() + (1 + index * words + nth) * sizeof(int32_t));
    };
    Port& port = ports.emplace_back(Port{1, word(words - 2)});
    for (size_t factor = 0; factor < words - 2; ++factor)
      port.bytes = std::min<int64_t>(port.bytes * std::max(word(factor), 1), int64_t{INT32_MAX} + 1);
    if (port.offset < 0 || port.offset + port.bytes > scratch_bytes_ ||
        word(words - 1) != static_cast<int>(Region::Arena))
      unusable(name);
  }
  return ports;
}

/// The file does not say how much of the dedicated SRAM the stream uses, so it is taken to use all that it was allowed.
int64_t EthosUDelegate::cache_bytes() const {
  constexpr int32_t usual_bytes = 384 * 1024;
  const npu::Payload payload = npu::read_payload(block("cmd_data").span());
  if (std::ranges::none_of(npu::decode(*payload.accelerator, payload.words).commands, writes_to_cache)) return 0;
  if (payload.cop2) return static_cast<int64_t>(std::min<uint64_t>(payload.cache_bytes, INT32_MAX));
  std::string flags;
  for (uint32_t index = 0; index < fb::size_of(delegate_.specifications()); ++index) {
    const std::vector<uint8_t> value = fb::copy_of(delegate_.specifications()->Get(index)->value());
    flags.append(value.begin(), value.end()).push_back(' ');
  }
  const auto number_after = [&](std::string_view words) {
    int32_t number = 0;
    if (const size_t at = flags.find(words); at != std::string::npos)
      std::from_chars(flags.data() + at + words.size() + 1, flags.data() + flags.size(), number);
    return int64_t{std::max(number, 0)};
  };
  for (const int64_t bytes : {number_after("--arena-cache-size"), 1024 * number_after("Dedicated_Sram")}) {
    if (bytes > 0) return std::min<int64_t>(bytes, INT32_MAX);
  }
  return usual_bytes;
}

std::vector<telltale::Tensor> EthosUDelegate::memories() const {
  const Bytes& payload = block("cmd_data");
  const Bytes& weights = block("weight_data");
  return {memory("ethos_u_command_stream", std::ssize(payload), payload),
          memory("read_only", std::ssize(weights), weights), memory("scratch", scratch_bytes_),
          memory("scratch_fast", cache_bytes())};
}

std::optional<telltale::Tensor> EthosUDelegate::state() const {
  if (!blocks_.contains("persistent_size") || size_in("persistent_size") == 0) return std::nullopt;
  telltale::Tensor state = memory("persistent", size_in("persistent_size"));
  state.variable = true;
  if (blocks_.contains("persistent_init")) state.data = block("persistent_init");
  if (state.constant() && std::ssize(state.data) != state.byte_size()) unusable("persistent_init");
  return state;
}

Bytes EthosUDelegate::offsets_of(const Graph& graph, const std::vector<TensorId>& tensors) const {
  if (tensors.size() != inputs_.size() + outputs_.size()) unusable("outputs");
  std::vector<uint8_t> offsets;
  for (size_t index = 0; index < tensors.size(); ++index) {
    const bool is_input = index < inputs_.size();
    const Port& port = is_input ? inputs_[index] : outputs_[index - inputs_.size()];
    const telltale::Tensor& tensor = graph[tensors[index]];
    if (tensor.byte_size() != port.bytes) {
      throw Error(
          text("engine", "Tensor \"{name}\" has {found} bytes, but its Ethos-U delegate was made for {wanted}.")(
              tensor.name, tensor.byte_size(), port.bytes));
    }
    append(offsets, port.offset);
  }
  return offsets;
}

}  // namespace telltale::executorch
