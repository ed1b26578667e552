#include "engine/analysis/back_end.hpp"

#include <algorithm>

#include "engine/ir/operands.hpp"

namespace telltale {
namespace {

constexpr int constants_region = static_cast<int>(Region::Constants);

const npu::KernelOperation& kernel_at(const ModelAnalysis& model, int command) {
  return std::get<npu::KernelOperation>(*model.commands[command].command);
}

/// Where the operation's weights lie among the constants. Nothing if the NPU computes them itself.
std::optional<int64_t> weights_offset(const ModelAnalysis& model, int command) {
  const npu::Streams& weights = kernel_at(model, command).weights;
  const int64_t address = weights.ranges[0].offset;
  if (weights.region == constants_region) return address;
  for (int earlier = command; earlier-- > 0;) {
    const auto* copy = std::get_if<npu::DmaTransfer>(model.commands[earlier].command);
    if (copy != nullptr && copy->source_region == constants_region && copy->destination_region == weights.region &&
        copy->destination <= address && address < copy->destination + copy->length)
      return copy->source + address - copy->destination;
  }
  return std::nullopt;
}

/// By the operator that writes them.
std::unordered_map<OpId, const Allocation*> rolling_buffers(const ModelAnalysis& model) {
  std::unordered_map<OpId, const Allocation*> buffers;
  for (const Allocation& allocation : model.memory->allocations) {
    if (allocation.kind == Allocation::Kind::RollingBuffer) buffers[allocation.op] = &allocation;
  }
  return buffers;
}

CascadeMember member_of(const ModelAnalysis& model, OpId uid,
                        const std::unordered_map<OpId, const Allocation*>& buffers) {
  const OpView op = model.optimised.at(uid).op;
  const std::span<const int> operations = model.operations_of(uid);
  CascadeMember member{uid, std::ssize(operations)};
  if (op->outputs.empty() || operations.empty()) return member;
  for (const int command : operations)
    member.stripe_rows = std::max(member.stripe_rows, kernel_at(model, command).shape.height);
  const npu::KernelOperation& last = kernel_at(model, operations.back());
  const int64_t row_elements = int64_t{last.shape.width} * (op.output().shape.empty() ? 1 : op.output().shape.back());
  member.rows = member.stored_rows = std::max<int64_t>(op.output().elements() / std::max<int64_t>(row_elements, 1), 1);
  member.bytes = member.stored_bytes = op.output().byte_size();
  const auto buffer = buffers.find(uid);
  if (buffer == buffers.end() || last.ofm.stride_y <= 0) return member;
  const Allocation& rolling = *buffer->second;
  const int64_t base = last.ofm.bases[0];
  // A recipe's rolling buffer may hold a temporary, while its output is stored whole.
  if (base < rolling.address || base >= rolling.address + rolling.size || rolling.size >= member.bytes) return member;
  member.stored_bytes = rolling.size;
  member.stored_rows = std::clamp<int64_t>(rolling.size / last.ofm.stride_y, 1, member.rows);
  return member;
}

}  // namespace

EncodedWeights encoded_weights_of(const ModelAnalysis& model, OpId uid) {
  const Layer& layer = model.optimised.at(uid);
  EncodedWeights encoded{.raw_bytes = layer.source_weight_bytes};
  if (const TensorId id = weights_of(*layer.op); id != TensorId::None) encoded.count = layer.op.graph()[id].elements();
  std::map<int64_t, WeightSlice> slices;
  for (const int command : model.operations_of(uid)) {
    const npu::KernelOperation& kernel = kernel_at(model, command);
    const std::optional<int64_t> offset =
        kernel.weights.total_length() > 0 ? weights_offset(model, command) : std::nullopt;
    if (!offset) continue;
    const WeightSlice slice{kernel.shape.depth, *offset, kernel.weights.total_length(), kernel.scales.total_length(),
                            kernel.weights.region != constants_region};
    ++slices.try_emplace(*offset, slice).first->second.uses;
  }
  for (const auto& [offset, slice] : slices) {
    encoded.weight_bytes += slice.weight_bytes;
    encoded.scale_bytes += slice.scale_bytes;
    encoded.slices.push_back(slice);
  }
  return encoded;
}

int64_t CascadeFacts::saved_bytes() const {
  int64_t saved = 0;
  for (const CascadeMember& member : members) saved += member.bytes - member.stored_bytes;
  return saved;
}

std::vector<CascadeFacts> cascades_of(const ModelAnalysis& model) {
  if (model.compiled() == nullptr) return {};
  const auto buffers = rolling_buffers(model);
  std::vector<CascadeFacts> cascades;
  for (const std::vector<OpId>& operators : model.compiled()->program.cascades) {
    CascadeFacts& cascade = cascades.emplace_back();
    for (const OpId uid : operators) {
      if (model.optimised.contains(uid)) cascade.members.push_back(member_of(model, uid, buffers));
    }
  }
  return cascades;
}

CascadeFacts cascade_around(const ModelAnalysis& model, OpId uid) {
  for (CascadeFacts& cascade : cascades_of(model)) {
    if (std::ranges::count(cascade.members, uid, &CascadeMember::op) > 0) return std::move(cascade);
  }
  return {{member_of(model, uid, {})}};
}

std::vector<npu::RegisterRow> registers_of(const ModelAnalysis& model, int command) {
  constexpr int64_t word_bytes = 4;
  const auto end_of = [](const CommandEntry& entry) {
    // A branch has its target in a second word.
    return entry.offset / word_bytes + (std::holds_alternative<npu::Branch>(*entry.command) ? 2 : 1);
  };
  const CommandEntry& entry = model.commands.at(command);
  const std::span<const uint32_t> words =
      model.decoded ? model.decoded->parts.at(entry.part).words : model.compiled()->program.code.at(entry.part).words;
  const bool follows = command > 0 && model.commands[command - 1].part == entry.part;
  const int64_t end = std::min(end_of(entry), std::ssize(words));
  const int64_t first = std::min(follows ? end_of(model.commands[command - 1]) : 0, end);
  const Accelerator* accelerator = model.decoded ? model.decoded->accelerator : model.analysis()->target.accelerator;
  std::vector<npu::RegisterRow> rows =
      npu::disassemble({accelerator, {words.begin() + first, words.begin() + end}}).registers;
  for (npu::RegisterRow& row : rows) row.offset += first * word_bytes;
  return rows;
}

}  // namespace telltale
