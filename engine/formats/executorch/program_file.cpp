#include "engine/formats/executorch/program_file.hpp"

#include "engine/base/numeric.hpp"

namespace telltale::executorch {
namespace {

Bytes part_of(const Bytes& whole, uint64_t offset, uint64_t size) {
  if (offset > whole.size() || size > whole.size() - offset) refuse_damaged();
  return whole.part(whole.span().subspan(offset, size));
}

std::string_view letters_of(const Bytes& bytes) { return {reinterpret_cast<const char*>(bytes.data()), bytes.size()}; }

}  // namespace

void refuse_damaged() {
  throw Error(text("engine", "The file is truncated or damaged. Download or copy it again, in binary mode."));
}

ProgramFile::ProgramFile(const Bytes& file) : file_(file) {
  constexpr size_t header_offset = 8;
  constexpr size_t segment_base_offset = 24;
  flatbuffers::Verifier verifier = fb::verifier_of(file.span());
  if (!VerifyProgramBuffer(verifier)) refuse_damaged();
  root_ = GetProgram(file.data());
  if (letters_of(file).substr(header_offset).starts_with("eh00"))
    segment_base_ = load<uint64_t>(part_of(file, segment_base_offset, sizeof segment_base_).data());
}

Bytes ProgramFile::inline_data(const Data& data) const {
  return data.bytes() != nullptr ? file_.part({data.bytes()->data(), data.bytes()->size()}) : Bytes();
}

Bytes ProgramFile::segment(uint32_t index) const {
  const Segment& found = *entry_of(root_->segments(), index);
  if (segment_base_ > file_.size() || found.offset() > file_.size()) refuse_damaged();
  return part_of(file_, segment_base_ + found.offset(), found.size());
}

Bytes ProgramFile::named_segment(std::string_view key) const {
  for (uint32_t index = 0; index < fb::size_of(root_->named_segments()); ++index) {
    const NamedSegment& named = *root_->named_segments()->Get(index);
    if (fb::copy_of(named.key()) == key) return segment(named.segment());
  }
  throw Error(
      text("engine", "An Ethos-U delegate keeps its data in a .ptd file. Export the program with its data inside."));
}

Bytes ProgramFile::constant(uint32_t index, size_t size) const {
  const ConstantOffsets* table = root_->constant_offsets();
  if (table == nullptr || fb::size_of(table->offsets()) == 0)
    return part_of(inline_data(*entry_of(root_->constants(), index)), 0, size);
  if (index >= table->offsets()->size()) refuse_damaged();
  return part_of(segment(table->segment()), load<uint64_t>(table->offsets()->Data() + index * sizeof(uint64_t)), size);
}

std::map<std::string, Bytes> ProgramFile::blocks_of(const Delegate& delegate) const {
  constexpr size_t name_bytes = 16;
  constexpr size_t header_bytes = 32;
  if (delegate.data() == nullptr) refuse_damaged();
  const uint32_t index = delegate.data()->index();
  const Bytes all =
      delegate.data()->location() == 0 ? inline_data(*entry_of(root_->delegate_data(), index)) : segment(index);
  std::map<std::string, Bytes> blocks;
  for (uint64_t at = 0; !blocks.contains("vela_end_stream");) {
    const Bytes header = part_of(all, at, header_bytes);
    const std::string_view name = letters_of(header).substr(0, name_bytes);
    const Bytes data = part_of(all, at + header_bytes, load<uint32_t>(header.data() + name_bytes));
    const bool is_elsewhere = header.data()[name_bytes + sizeof(uint32_t)] != 0;
    blocks[std::string(name.substr(0, name.find('\0')))] = is_elsewhere ? named_segment(letters_of(data)) : data;
    at += header_bytes + round_up(std::ssize(data), 16);
  }
  return blocks;
}

}  // namespace telltale::executorch
