#include "engine/target/ini_keys.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>

#include <fmt/format.h>

namespace telltale {
namespace {

size_t edit_distance(std::string_view first, std::string_view second) {
  std::vector<size_t> row(second.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : first) {
    size_t diagonal = row[0]++;
    for (size_t column = 1; column < row.size(); ++column) {
      const size_t replaced = diagonal + (same_name({&letter, 1}, second.substr(column - 1, 1)) ? 0 : 1);
      diagonal = row[column];
      row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
    }
  }
  return row.back();
}

Error wrong(const IniEntry& entry, const Message& wanted) {
  return Error(
      entry.locate(text("engine", "{key} must be {wanted}, not \"{value}\".")(entry.key, wanted, entry.value)));
}

}  // namespace

const IniEntry* IniKeys::find(const std::string& key) {
  known_.push_back(key);
  const auto found = std::find_if(section_.entries.rbegin(), section_.entries.rend(),
                                  [&](const IniEntry& entry) { return same_name(entry.key, key); });
  return found == section_.entries.rend() ? nullptr : &*found;
}

std::string IniKeys::words(const std::string& key) {
  const IniEntry* entry = find(key);
  return entry != nullptr ? entry->value : "";
}

std::optional<double> IniKeys::positive(const std::string& key, Text unit) {
  const IniEntry* entry = find(key);
  if (entry == nullptr) return std::nullopt;
  const std::optional<double> value = parse_number(entry->value);
  if (!value) throw wrong(*entry, unit);
  if (*value < 1e-6 || *value > 1e12) throw wrong(*entry, text("engine", "above 0 and at most 1e12"));
  return value;
}

std::optional<int64_t> IniKeys::whole(const std::string& key, int64_t lowest, int64_t highest, Text unit) {
  const IniEntry* entry = find(key);
  if (entry == nullptr) return std::nullopt;
  const std::optional<double> value = parse_number(entry->value);
  // 384.000 may be 384 or 384 thousand.
  const bool ambiguous = entry->value.size() > 4 && entry->value.ends_with(".000");
  if (!value || *value != std::floor(*value) || ambiguous) throw wrong(*entry, unit);
  if (*value < static_cast<double>(lowest) || *value > static_cast<double>(highest))
    throw wrong(*entry, text("engine", "{lowest} to {highest}")(lowest, highest));
  return static_cast<int64_t>(*value);
}

std::optional<int64_t> IniKeys::byte_size(const std::string& key) {
  const IniEntry* entry = find(key);
  if (entry == nullptr) return std::nullopt;
  const std::optional<int64_t> bytes = parse_byte_size(entry->value);
  if (!bytes) throw wrong(*entry, text("engine", "a size such as 393216, 384K or 2M"));
  return bytes;
}

size_t IniKeys::choice(const std::string& key, const std::vector<std::string_view>& choices) {
  const IniEntry* entry = find(key);
  if (entry == nullptr) throw Error(text("engine", "{section} lacks the key {key}.")(section_.name, key));
  const auto found =
      std::ranges::find_if(choices, [&](std::string_view name) { return same_name(name, entry->value); });
  if (found == choices.end())
    throw wrong(*entry, text("engine", "one of {choices}")(fmt::format("{}", fmt::join(choices, ", "))));
  return found - choices.begin();
}

void IniKeys::warn_of_unknown(std::vector<Message>& warnings) const {
  for (const IniEntry& entry : section_.entries) {
    const auto distance = [&](const std::string& key) { return edit_distance(entry.key, key); };
    if (std::ranges::any_of(known_, [&](const std::string& key) { return same_name(key, entry.key); })) continue;
    const std::string& nearest = *std::ranges::min_element(known_, {}, distance);
    warnings.push_back(entry.locate(
        distance(nearest) <= 4
            ? text("engine", "{key} is unknown and is ignored; {nearest} is probably meant.")(entry.key, nearest)
            : text("engine", "{key} is unknown and is ignored.")(entry.key)));
  }
}

std::optional<double> parse_number(std::string_view words) {
  if (words.starts_with('+')) words.remove_prefix(1);
  double value = 0;
  const auto [end, failure] = std::from_chars(words.data(), words.data() + words.size(), value);
  if (failure != std::errc() || end != words.data() + words.size() || !std::isfinite(value)) return std::nullopt;
  return value;
}

std::optional<int64_t> parse_byte_size(std::string_view words) {
  const size_t digits = std::min(words.find_first_not_of("0123456789."), words.size());
  const std::optional<double> number = parse_number(words.substr(0, digits));
  std::string_view unit = words.substr(digits);
  if (unit.starts_with(' ')) unit.remove_prefix(1);
  const auto is = [&](std::string letter) {
    return same_name(unit, letter) || same_name(unit, letter + "B") || same_name(unit, letter + "iB");
  };
  const double factor = unit.empty() || same_name(unit, "B") ? 1
                        : is("K")                            ? 0x1p10
                        : is("M")                            ? 0x1p20
                        : is("G")                            ? 0x1p30
                                                             : 0;
  if (!number || factor == 0 || *number * factor > 0x1p40) return std::nullopt;
  if (factor == 1 && words.find('.') != std::string_view::npos) return std::nullopt;
  return static_cast<int64_t>(*number * factor);
}

}  // namespace telltale
