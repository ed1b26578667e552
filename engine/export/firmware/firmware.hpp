#pragma once

#include <string>
#include <vector>

#include "engine/base/job.hpp"
#include "engine/export/exports.hpp"
#include "engine/formats/output_file.hpp"
#include "engine/ir/array.hpp"

namespace telltale {

struct FirmwareOptions {
  /// The start of file names, symbols and macros. Empty for one made from the model's stem.
  std::string symbol;
  /// The linker section of the array. Empty for one inside `.rodata`.
  std::string section;
  bool self_test = true;
  /// For the self-test, one for each of the model's inputs. If there are none, they are seeded.
  std::vector<Array> inputs;
  /// The constraint report as a web page, the debug database and the per-layer table.
  bool reports = true;
  /// `<stem>_runtime_info.pb`, and node data for Model Explorer.
  bool runtime_info = false;
};

struct Firmware {
  /// For `write_files`. The compiled model is the first.
  std::vector<OutputFile> files;
  /// For `write_files` too: the self-test's files if there are none, since an earlier model's would still compile.
  std::vector<std::string> outdated;
  /// What the memory plan covers.
  int64_t planned_arena_bytes = 0;
  /// The rest of the arena: TFLite Micro's own records, and what the CPU's kernels ask for.
  int64_t runtime_overhead_bytes = 0;
  /// The NPU's dedicated SRAM, if it has one.
  int64_t cache_bytes = 0;
  /// What the firmware's author must know, such as an output that overwrites an input or a missing kernel.
  std::vector<Message> notes;
};

/// The folder to hand to a TFLite Micro project. Making the self-test runs the source and the compiled model, and fails
/// if they differ. Never throws.
Result<Firmware> make_firmware(const ExportRequest& request, const FirmwareOptions& wanted = {}, const Job& job = {});

}  // namespace telltale
