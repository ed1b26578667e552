#include "engine/decode/stream_layers.hpp"

#include <algorithm>
#include <map>

#include "engine/npu/register_values.hpp"
#include "engine/simulate/footprint.hpp"
#include "engine/target/target.hpp"

namespace telltale {
namespace {

using npu::KernelOperation;
using simulate::Span;

constexpr int constants_region = static_cast<int>(Region::Constants);
/// Rows and pixels that are looked at in one stream.
constexpr int64_t most_visits = int64_t{1} << 22;
/// How many of the latest layers that are like an operation it is tried against.
constexpr size_t most_alike = 16;

/// Every region gets its own stretch of one address space.
int64_t address_of(int region, int64_t offset) { return (int64_t{region} << 56) + offset; }
Span span_of(RegionRange range) {
  return {address_of(range.region, range.bytes.offset), address_of(range.region, range.bytes.end())};
}

/// Chain buffers and the accumulators pass data on too, so each counts as a region of one byte.
constexpr int first_chain_region = 16;
constexpr int accumulators_region = 15;

int region_of(const npu::FeatureMap& map) {
  return map.in_memory() ? map.region : map.chained() ? first_chain_region + map.region : accumulators_region;
}

/// What some bytes hold.
struct Content {
  enum class Kind : uint8_t { Input, Layer, Constants };
  Kind kind = Kind::Input;
  /// Of the input, the layer, or the DMA that fetched the constants.
  size_t index = 0;
};

class Contents {
 public:
  void write(Span span, Content content) {
    if (span.empty()) return;
    split_at(span.begin);
    split_at(span.end);
    runs_.erase(runs_.lower_bound(span.begin), runs_.lower_bound(span.end));
    runs_[span.begin] = {span.end, content};
  }

  template <typename Visit>
  void read(Span span, Visit visit) const {
    auto run = runs_.upper_bound(span.begin);
    if (run != runs_.begin() && std::prev(run)->second.end > span.begin) --run;
    for (; run != runs_.end() && run->first < span.end; ++run) visit(run->second.content);
  }

 private:
  struct Run {
    int64_t end = 0;
    Content content;
  };

  void split_at(int64_t address) {
    const auto next = runs_.lower_bound(address);
    if (next == runs_.begin() || std::prev(next)->second.end <= address) return;
    Run& run = std::prev(next)->second;
    runs_[address] = run;
    run.end = address;
  }

  std::map<int64_t, Run> runs_;
};

/// Follows weights from the buffers that they are fetched into back to the constants.
class WeightOrigins {
 public:
  explicit WeightOrigins(std::span<const npu::Command> commands) : commands_(commands) {}

  void fetch(size_t command) {
    const auto* transfer = std::get_if<npu::DmaTransfer>(&commands_[command]);
    if (transfer == nullptr || !transfer->destination_region) return;
    buffers_.write(span_of({*transfer->destination_region, {transfer->destination, transfer->length}}),
                   {Content::Kind::Constants, command});
  }

  /// The DMA that brought the operation's weights, if one did.
  std::optional<size_t> fetch_for(const KernelOperation& op) const {
    std::optional<size_t> command;
    buffers_.read(span_of({op.weights.region, {op.weights.ranges[0].offset, 1}}),
                  [&](Content content) { command = content.index; });
    return op.weights.total_length() > 0 ? command : std::nullopt;
  }

  /// -1 for an operation without weights.
  int64_t origin_of(const KernelOperation& op) const {
    if (op.weights.total_length() == 0) return -1;
    const std::optional<size_t> command = fetch_for(op);
    if (!command) return address_of(op.weights.region, op.weights.ranges[0].offset);
    const auto& transfer = std::get<npu::DmaTransfer>(commands_[*command]);
    return address_of(transfer.source_region, transfer.source + op.weights.ranges[0].offset - transfer.destination);
  }

 private:
  std::span<const npu::Command> commands_;
  Contents buffers_;
};

class LayerFinder {
 public:
  LayerFinder(std::span<const npu::Command> commands, std::span<const OpId> sources)
      : commands_(commands), sources_(sources), weights_(commands) {
    found_.owners.resize(commands.size(), -1);
  }

  StreamLayers run(std::span<const RegionRange> inputs, std::span<const RegionRange> outputs, const Job& job) {
    for (size_t input = 0; input < inputs.size(); ++input)
      contents_.write(span_of(inputs[input]), {Content::Kind::Input, input});
    for (size_t command = 0; command < commands_.size(); ++command) {
      job.checkpoint();
      weights_.fetch(command);
      if (const auto* op = std::get_if<KernelOperation>(&commands_[command])) add(command, *op);
      if (const auto* transfer = std::get_if<npu::DmaTransfer>(&commands_[command])) add(command, *transfer);
    }
    for (const RegionRange output : outputs) {
      std::set<size_t>& writers = found_.writers.emplace_back();
      contents_.read(span_of(output), [&](Content content) {
        if (content.kind == Content::Kind::Layer) writers.insert(content.index);
      });
    }
    int next = static_cast<int>(found_.layers.size()) - 1;
    for (size_t command = commands_.size(); command-- > 0;) {
      if (found_.owners[command] < 0) found_.owners[command] = next;
      if (!std::holds_alternative<npu::DmaTransfer>(commands_[command])) next = found_.owners[command];
    }
    return std::move(found_);
  }

 private:
  /// What the stripes of one layer have in common.
  using Likeness = std::pair<std::vector<int64_t>, std::set<size_t>>;

  /// A few words can name more pixels than there is time to visit. Those maps count from end to end instead.
  std::vector<Span> spans_of(const npu::FeatureMap& map, Extent extent) {
    const bool bricks = map.layout == npu::Layout::Nhcwb16;
    const bool dense = map.stride_x == int64_t{extent.depth} * bytes_of(map.type);
    const int64_t visits = int64_t{extent.height} * (bricks ? extent.depth / 16 + 1 : dense ? 1 : extent.width);
    const int64_t base = address_of(region_of(map), 0);
    if (!map.in_memory()) return {{base, base + 1}};
    if (extent.volume() <= 0) return {};
    if (visits_ + visits <= most_visits) {
      visits_ += visits;
      return simulate::Footprint(map, base, simulate::Box::of(extent)).runs();
    }
    const Span range = simulate::offset_range(map, extent);
    return {{base + range.begin, base + range.end}};
  }

  /// One side of a DMA. Which rows an index picks is not known, so the first stands for them.
  std::vector<Span> rows_of(const npu::DmaTransfer& transfer, bool source) {
    const int64_t start = source ? address_of(transfer.source_region, transfer.source)
                                 : address_of(*transfer.destination_region, transfer.destination);
    const std::array<int64_t, 2>& strides = source ? transfer.source_strides : transfer.destination_strides;
    const int64_t count = int64_t{transfer.rows} * transfer.planes;
    if ((transfer.indices && transfer.indices->of_source == source) || visits_ + count > most_visits)
      return {{start, start + transfer.length}};
    visits_ += count;
    std::vector<Span> rows;
    for (int64_t row = 0; row < count; ++row) {
      const int64_t begin = start + row % transfer.rows * strides[0] + row / transfer.rows * strides[1];
      rows.push_back({begin, begin + transfer.length});
    }
    return simulate::Footprint(std::move(rows)).runs();
  }

  void read(StreamLayer& reader, int region, const std::vector<Span>& spans) const {
    if (region == constants_region) return;
    bool known = false;
    for (const Span span : spans) {
      contents_.read(span, [&](Content content) {
        known = true;
        if (content.kind == Content::Kind::Layer) reader.producers.insert(content.index);
        if (content.kind == Content::Kind::Input) reader.inputs.insert(content.index);
      });
    }
    reader.reads_unknown = reader.reads_unknown || !known;
  }

  static Likeness likeness_of(const KernelOperation& op, const StreamLayer& reader) {
    const npu::Window& window = op.arithmetic.window;
    const npu::Scale scale = op.arithmetic.scale.value_or(npu::Scale());
    std::vector<int64_t> traits{static_cast<int64_t>(op.arithmetic.kernel),
                                window.taps.height,
                                window.taps.width,
                                window.stride.height,
                                op.shape.width,
                                op.ifm.zero_point,
                                op.ofm.zero_point,
                                op.ofm.stride_y,
                                scale.multiplier,
                                scale.shift,
                                op.arithmetic.second.scalar.value_or(0)};
    traits.insert(traits.end(), reader.inputs.begin(), reader.inputs.end());
    return {std::move(traits), reader.producers};
  }

  /// The operation writes the channels that follow those of the layer's latest.
  bool is_next_slice(const KernelOperation& op, const StreamLayer& layer) const {
    const auto& latest = std::get<KernelOperation>(commands_[layer.commands.back()]);
    if (!op.ofm.in_memory()) return op.ifm == latest.ifm && op.shape.height == latest.shape.height;
    const int64_t distance = op.ofm.bases[0] - latest.ofm.bases[0];
    const int64_t pitch = op.ofm.layout == npu::Layout::Nhcwb16 ? op.ofm.stride_c : 16 * bytes_of(op.ofm.type);
    return op.shape.height == latest.shape.height && distance == latest.shape.depth * pitch / 16;
  }

  std::optional<size_t> layer_for(const KernelOperation& op, const StreamLayer& reader, int64_t weights) const {
    if (reader.source != OpId::None) {
      const auto newest = by_source_.find(reader.source);
      const bool in_order =
          newest != by_source_.end() && (reader.producers.empty() || *reader.producers.rbegin() <= newest->second);
      return in_order ? std::optional(newest->second) : std::nullopt;
    }
    const auto alike = by_likeness_.find(likeness_of(op, reader));
    if (alike == by_likeness_.end()) return std::nullopt;
    for (const size_t layer : std::span(alike->second).last(std::min(alike->second.size(), most_alike))) {
      if (slices_[layer].contains(weights) || is_next_slice(op, found_.layers[layer])) return layer;
    }
    return std::nullopt;
  }

  size_t start_layer(const StreamLayer& reader) {
    found_.layers.push_back(reader);
    slices_.emplace_back();
    volumes_.push_back(0);
    return by_source_[reader.source] = found_.layers.size() - 1;
  }

  void write(size_t layer, size_t command, int region, const std::vector<Span>& spans) {
    StreamLayer& writer = found_.layers[layer];
    found_.owners[command] = static_cast<int>(layer);
    writer.commands.push_back(command);
    for (const Span span : spans) contents_.write(span, {Content::Kind::Layer, layer});
    if (spans.empty()) return;
    int64_t begin = spans.front().begin - address_of(region, 0);
    int64_t end = spans.back().end - address_of(region, 0);
    // The temporaries of one source operator lie anywhere, so only its last result counts.
    const npu::ByteRange before = writer.written.bytes;
    const bool nearby = begin <= before.end() + (end - begin) && end >= before.offset - (end - begin);
    if (before.length > 0 && writer.written.region == region && (writer.source == OpId::None || nearby)) {
      begin = std::min(begin, before.offset);
      end = std::max(end, before.end());
    }
    writer.written = {region, {begin, end - begin}};
  }

  void add(size_t command, const KernelOperation& op) {
    StreamLayer reader{.source = sources_[command]};
    if (op.arithmetic.start == npu::AccumulatorStart::Kept)
      read(reader, accumulators_region, {span_of({accumulators_region, {0, 1}})});
    if (op.arithmetic.reads_first_map()) read(reader, region_of(op.ifm), spans_of(op.ifm, npu::ifm_extent(op)));
    if (op.arithmetic.reads_second_map()) read(reader, region_of(op.ifm2), spans_of(op.ifm2, npu::ifm2_extent(op)));
    const int64_t weights = weights_.origin_of(op);
    std::optional<size_t> layer = layer_for(op, reader, weights);
    if (!layer) by_likeness_[likeness_of(op, reader)].push_back(*(layer = start_layer(reader)));

    StreamLayer& joined = found_.layers[*layer];
    reader.producers.erase(*layer);
    joined.producers.merge(reader.producers);
    joined.inputs.merge(reader.inputs);
    if (joined.commands.empty()) joined.extent = {0, op.shape.width, 0};
    if (slices_[*layer].insert(weights).second) joined.extent.depth += op.shape.depth;
    volumes_[*layer] += static_cast<double>(op.shape.volume());
    joined.extent.height = static_cast<int32_t>(
        std::clamp(volumes_[*layer] / std::max(1.0, 1.0 * joined.extent.width * joined.extent.depth), 1.0, 1e9));
    if (const std::optional<size_t> fetch = weights_.fetch_for(op); fetch && found_.owners[*fetch] < 0)
      found_.owners[*fetch] = static_cast<int>(*layer);
    write(*layer, command, region_of(op.ofm), spans_of(op.ofm, npu::ofm_extent(op)));
  }

  void add(size_t command, const npu::DmaTransfer& transfer) {
    if (!transfer.destination_region) return;
    const std::vector<Span> destination = rows_of(transfer, false);
    if (transfer.source_region == constants_region && !transfer.indices) {
      for (const Span row : destination) contents_.write(row, {Content::Kind::Constants, command});
      return;
    }
    StreamLayer reader{.extent = {1, 1, static_cast<int32_t>(std::min<double>(transfer.bytes(), INT32_MAX))},
                       .source = sources_[command]};
    read(reader, transfer.source_region, rows_of(transfer, true));
    if (const std::optional<npu::DmaIndices>& indices = transfer.indices)
      read(reader, indices->region, {span_of({indices->region, {indices->address, 4}})});
    write(start_layer(reader), command, *transfer.destination_region, destination);
  }

  std::span<const npu::Command> commands_;
  std::span<const OpId> sources_;
  WeightOrigins weights_;
  Contents contents_;
  StreamLayers found_;
  int64_t visits_ = 0;
  std::map<Likeness, std::vector<size_t>> by_likeness_;
  /// The newest layer of each source operator.
  std::map<OpId, size_t> by_source_;
  /// By layer: where its weights come from, and how many values it has written.
  std::vector<std::set<int64_t>> slices_;
  std::vector<double> volumes_;
};

}  // namespace

StreamLayers find_layers(std::span<const npu::Command> commands, std::span<const OpId> sources,
                         std::span<const RegionRange> inputs, std::span<const RegionRange> outputs, const Job& job) {
  return LayerFinder(commands, sources).run(inputs, outputs, job);
}

}  // namespace telltale
