#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "app/cli/build.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/output.hpp"
#include "app/cli/simulation.hpp"
#include "engine/base/files.hpp"
#include "engine/formats/escape.hpp"

namespace telltale::cli {

ExitStatus export_command(const Arguments& arguments) {
  const ModelPtr model = load_edited(arguments);
  FirmwareOptions wanted = arguments.firmware;
  wanted.runtime_info = arguments.runtime_info;
  if (!arguments.inputs.empty()) wanted.inputs = read_inferences(arguments, *model).arrays.front();
  const Build build(model, arguments, wanted.self_test);
  nlohmann::ordered_json fields = build.fields();
  if (!build.refusal.empty()) {
    if (arguments.json) print_json(fields);
    return NotMet;
  }
  ExportRequest request{*build.model, arguments.advice};
  if (wanted.reports && arguments.with_advice)
    request.findings = *advise(*build.model, arguments.advice, arguments.job);
  const Firmware firmware = *make_firmware(request, wanted, arguments.job);
  const std::vector<std::string> paths =
      write_files(arguments.output_dir, firmware.files, {{arguments.model}, firmware.outdated});
  for (const Message& note : firmware.notes) {
    // The build has printed its caveats.
    const auto repeats = [&](const Caveat& caveat) { return caveat.message.str() == note.str(); };
    if (std::ranges::none_of(build.analysis().caveats, repeats)) print_warnings({note});
  }
  if (arguments.json) {
    fields.update({{"output", paths.front()},
                   {"files", paths},
                   {"planned_arena_bytes", firmware.planned_arena_bytes},
                   {"runtime_overhead_bytes", firmware.runtime_overhead_bytes},
                   {"cache_bytes", firmware.cache_bytes},
                   {"notes", nlohmann::ordered_json::array()}});
    for (const Message& note : firmware.notes) fields["notes"].push_back(note.str());
    print_json(fields);
    return Done;
  }
  std::string lines = build.summary_text();
  for (const std::string& path : paths)
    lines += fmt::format("{:16}{}\n", &path == paths.data() ? "Written to" : "", escape_terminal(path));
  print(lines);
  return Done;
}

}  // namespace telltale::cli
