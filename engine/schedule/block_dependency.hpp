#pragma once

#include "engine/schedule/stripe.hpp"

namespace telltale::schedule {

/// A stripe with the blocks that it runs in.
struct BlockedStripe {
  Stripe stripe;
  Extent block;
  /// The input channels of one job, if it mixes channels.
  int32_t slice = 0;
};

/// The largest BLOCKDEP under which no job of `next` can read what `previous` has yet to write. It works on the
/// buffers' own coordinates, which is enough because only a buffer's writers can change what its readers need.
int block_dependency(const Workload& workload, const Capabilities& can, const BlockedStripe& previous,
                     const BlockedStripe& next);

}  // namespace telltale::schedule
