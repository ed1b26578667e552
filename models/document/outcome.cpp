#include "models/document/outcome.hpp"

#include <algorithm>

#include "engine/decode/stream_layers.hpp"
#include "models/text/formatting.hpp"

namespace telltale::desktop {

QString Layer::number() const {
  return subgraph == 0 ? QString::number(index) : QString("%1:%2").arg(subgraph).arg(index);
}

int Outcome::count(Placement placement) const {
  return static_cast<int>(std::ranges::count(layers, placement, &Layer::placement));
}

double Outcome::seconds_for(int64_t count) const {
  return timed_on ? static_cast<double>(count) / timed_on->system.clock_hz : 0;
}

OpId Outcome::main_origin(const Operator& op) const {
  if (op.origins.empty()) return OpId::None;
  if (decoded && decoded->main_origins.contains(op.uid)) return decoded->main_origins.at(op.uid);
  const auto same = std::ranges::find(op.origins, op.kind, [&](OpId uid) { return layer(uid).op->kind; });
  return same != op.origins.end() ? *same : op.origins.back();
}

OpId Outcome::source_of(OpId optimised_uid) const {
  const auto found = optimised.find(optimised_uid);
  return found != optimised.end() ? main_origin(*found->second.op) : OpId::None;
}

QString Outcome::short_name(std::string_view name) const {
  name = name.substr(0, name.find(';'));
  if (name.starts_with(name_prefix) && name.size() > name_prefix.size()) name.remove_prefix(name_prefix.size());
  return one_line(name);
}

int64_t Outcome::encoded_weight_bytes(OpId source_uid) const {
  const auto own = std::ranges::find(commands, source_uid, &CommandEntry::source);
  if (own == commands.end()) return 0;
  const auto part = std::ranges::equal_range(commands, own->part, {}, &CommandEntry::part);
  return telltale::encoded_weight_bytes({part.front().command, part.size()},
                                        [&](size_t index) { return part[index].source == source_uid; });
}

}  // namespace telltale::desktop
