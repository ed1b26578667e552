#pragma once

#include "engine/compile/summary.hpp"

// A summary's figures in words, for the console, the reports and the window alike.
namespace telltale {

/// "56.6 KiB: 17.6 KiB of tensors, 30 KiB of scratch for the CPU's kernels, 9 KiB for the runtime".
Message describe_arena(const Summary& summary);
/// "1.22 MiB: 631 KiB of weights, 590 KiB of commands, 26 KiB of graph and metadata".
Message describe_file(const Summary& summary);
/// "about 45.1 ms: 0.8 ms on the NPU and 44.3 ms on the CPU".
Message describe_time(const Summary& summary);
/// What the CPU's time assumes, and how far it can be trusted. Empty if nothing runs there.
Message describe_cpu_time(const Summary& summary);
/// For a summary whose `arena_passes_sram_limit`.
Message describe_arena_excess(const Summary& summary);

/// "Output-stage bound" for a `Work::limited_by` of "output", which scripts read and so stays as it is.
Message describe_bound(Text limited_by);

}  // namespace telltale
