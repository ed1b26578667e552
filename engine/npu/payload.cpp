#include "engine/npu/payload.hpp"

#include <optional>

#include <fmt/core.h>

#include "engine/base/error.hpp"

namespace telltale::npu {
namespace {

constexpr uint32_t cop1_magic = 0x31504F43;
constexpr uint32_t cop2_magic = 0x32504F43;
constexpr size_t stream_alignment_words = 4;

enum Action : uint8_t { Configuration = 1, Stream = 2, NoOp = 5 };
enum IoLayout : uint8_t { IoInArena = 1, IoSeparate = 2 };
/// The release and patch numbers in a configuration action, which the driver only logs.
constexpr uint32_t release_bits = 0x00100000;

[[noreturn]] void refuse(const Message& cause) {
  throw Error(text("engine", "The NPU's driver would refuse this payload: {cause}")(cause));
}

/// The payload as words, with every read checked.
class Words {
 public:
  explicit Words(ByteSpan bytes) : bytes_(bytes) {}

  size_t size() const { return bytes_.size() / sizeof(uint32_t); }
  uint32_t operator[](size_t index) const {
    if (index >= size()) refuse(text("engine", "it is cut short."));
    return load<uint32_t>(bytes_.data() + index * sizeof(uint32_t));
  }
  std::vector<uint32_t> stream(size_t first, size_t count) const {
    if (first % stream_alignment_words != 0) refuse(text("engine", "its command stream is not aligned to 16 bytes."));
    if (count > most_stream_words) refuse(text("engine", "its command stream is longer than 16 MiB."));
    std::vector<uint32_t> words;
    for (size_t index = first; index < first + count; ++index) words.push_back((*this)[index]);
    return words;
  }

 private:
  ByteSpan bytes_;
};

const Accelerator* identify(uint32_t configuration, uint32_t id) {
  const Accelerator* accelerator = accelerator_with_configuration(configuration);
  if (accelerator == nullptr) {
    refuse(text("engine", "no Ethos-U has the configuration {word}.")(fmt::format("{:#010x}", configuration)));
  }
  const auto major = [](uint32_t word) { return word >> 28; };
  const auto minor = [](uint32_t word) { return word >> 20 & 0xFF; };
  if (major(id) != major(accelerator->id_word()) || minor(id) > minor(accelerator->id_word())) {
    refuse(text("engine", "the {accelerator} does not have architecture {major}.{minor}.")(accelerator->title,
                                                                                           major(id), minor(id)));
  }
  return accelerator;
}

Payload read_cop1(const Words& words) {
  const Accelerator* accelerator = nullptr;
  std::optional<std::vector<uint32_t>> stream;
  for (size_t position = 1; position < words.size();) {
    const uint32_t action = words[position++];
    switch (action & 0xFF) {
      case Configuration:
        accelerator = identify(words[position], words[position + 1]);
        position += 2;
        break;
      case Stream:
        if (stream) refuse(text("engine", "it holds more than one command stream."));
        stream = words.stream(position, action >> 16 | (action & 0xFF00) << 8);
        position += stream->size();
        break;
      case NoOp: break;
      default: refuse(text("engine", "it holds the unknown action {code}.")(action & 0xFF));
    }
  }
  if (accelerator == nullptr) refuse(text("engine", "it does not name its accelerator."));
  if (!stream) refuse(text("engine", "it holds no command stream."));
  return {accelerator, std::move(*stream)};
}

Payload read_cop2(const Words& words) {
  enum Position : uint8_t {
    Version = 1,
    EntryType = 4,
    EntryBytes,
    MetadataBytes,
    Config = 10,
    Id,
    IoRegions,
    CacheBytes
  };
  if ((words[Version] & 0xFFFF) != 1 || words[EntryType] != 1) {
    refuse(text("engine", "it is an unknown kind of COP2 payload."));
  }
  if (words[IoRegions] != IoInArena && words[IoRegions] != IoSeparate)
    refuse(text("engine", "it has an unknown layout of inputs and outputs."));
  const size_t first = MetadataBytes + 1 + words[MetadataBytes] / sizeof(uint32_t);
  const size_t end = EntryBytes + 1 + words[EntryBytes] / sizeof(uint32_t);
  if (end < first) refuse(text("engine", "it is cut short."));
  return {identify(words[Config], words[Id]), words.stream(first, end - first), true, words[IoRegions] == IoSeparate,
          uint64_t{words[CacheBytes + 1]} << 32 | words[CacheBytes]};
}

std::vector<uint32_t> cop1_header(const Payload& payload) {
  const auto count = static_cast<uint32_t>(payload.words.size());
  return {cop1_magic,
          release_bits | Configuration,
          payload.accelerator->configuration_word,
          payload.accelerator->id_word(),
          NoOp,
          NoOp,
          NoOp,
          count << 16 | count >> 16 << 8 | Stream};
}

/// The file's header, one entry, and that entry's metadata. Each length counts what follows it.
std::vector<uint32_t> cop2_header(const Payload& payload) {
  constexpr uint32_t version = 1;
  constexpr uint32_t stream_entry = 1;
  constexpr uint32_t metadata_magic = 0x4D554556;
  constexpr uint32_t padding = 0xFFFFFFFF;
  const auto stream_bytes = static_cast<uint32_t>(payload.words.size() * sizeof(uint32_t));
  return {cop2_magic,
          version,
          48 + stream_bytes,
          0,
          stream_entry,
          40 + stream_bytes,
          36,
          metadata_magic,
          version,
          20,
          payload.accelerator->configuration_word,
          payload.accelerator->id_word(),
          payload.separate_io ? IoSeparate : IoInArena,
          static_cast<uint32_t>(payload.cache_bytes),
          static_cast<uint32_t>(payload.cache_bytes >> 32),
          padding};
}

}  // namespace

Error stream_too_long() {
  return Error(
      text("engine",
           "One NPU subgraph needs more than 16 MiB of commands, which is all that the NPU takes. Use a smaller "
           "batch or a shorter sequence, or pin an operator in its middle to the CPU."));
}

std::vector<uint8_t> write_payload(const Payload& payload) {
  if (payload.words.size() > most_stream_words) throw stream_too_long();
  const std::vector<uint32_t> header = payload.cop2 ? cop2_header(payload) : cop1_header(payload);
  std::vector<uint8_t> bytes;
  bytes.reserve((header.size() + payload.words.size()) * sizeof(uint32_t));
  for (const uint32_t word : header) append(bytes, word);
  for (const uint32_t word : payload.words) append(bytes, word);
  return bytes;
}

Payload read_payload(ByteSpan bytes) {
  if (bytes.size() % sizeof(uint32_t) != 0) refuse(text("engine", "its length is not a multiple of 4 bytes."));
  const Words words(bytes);
  if (words[0] == cop2_magic) return read_cop2(words);
  if (words[0] != cop1_magic) refuse(text("engine", "it does not start with COP1."));
  return read_cop1(words);
}

}  // namespace telltale::npu
