#pragma once

#include <vector>

#include "engine/base/error.hpp"
#include "engine/ir/model.hpp"

namespace telltale {

/// What one command of a compiled file works for.
struct CommandLink {
  /// As in DecodedStream::offsets.
  int64_t offset = 0;
  /// Its row in the database's table `optimised`.
  int64_t optimised_id = 0;
  /// The source operators, the main one first. Vela records only that one, and sometimes none.
  std::vector<OpId> sources;
  /// Vela lists no transfers or waits, so each is given to the kernel operation after it.
  bool inferred = false;
};

/// For each partition, in the order of `npu_partitions`, a link for each of its decoded commands.
using DebugLinks = std::vector<std::vector<CommandLink>>;

/// Reads a `<stem>_debug.xml` of Telltale or of Vela 3.x to 5.x. Fails, with the cause, if it is not one or was made
/// for other files than these. Never throws.
Result<DebugLinks> link_debug_database(ByteSpan database, const Model& source, const Model& compiled);

}  // namespace telltale
