#include "engine/compile/long_streams.hpp"

#include <unordered_map>

#include "engine/npu/payload.hpp"

namespace telltale {

std::vector<OpId> cuts_for_long_streams(const Analysis& analysis, const Program& program, size_t most_words) {
  const auto most_bytes = static_cast<int64_t>(most_words * sizeof(uint32_t));
  std::vector<OpId> cuts;
  for (size_t part = 0; part < program.code.size(); ++part) {
    if (program.code[part].words.size() <= most_words) continue;
    // A TOSA model has no runtime to start a second stream.
    if (analysis.source->format == ModelFormat::Tosa) throw npu::stream_too_long();
    std::unordered_map<OpId, int64_t> bytes;
    for (const CommandOrigin& origin : program.code[part].origins) bytes[origin.op] += origin.bytes.length;
    const size_t earlier_cuts = cuts.size();
    int64_t piece = 0;
    for (const OperatorPtr& op : analysis.optimised()[analysis.partitions[part].subgraph].operators) {
      const auto own = bytes.find(op->uid);
      if (own == bytes.end()) continue;
      if (own->second > most_bytes) throw npu::stream_too_long();
      // The pieces are scheduled anew, and may grow.
      if (piece > 0 && piece + own->second > most_bytes / 4 * 3) {
        cuts.push_back(op->origins.front());
        piece = 0;
      }
      piece += own->second;
    }
    if (cuts.size() == earlier_cuts) throw npu::stream_too_long();
  }
  return cuts;
}

}  // namespace telltale
