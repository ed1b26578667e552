#include "engine/schedule/fetches.hpp"

#include <algorithm>
#include <unordered_map>

#include "engine/npu/blocks.hpp"

namespace telltale::schedule {
namespace {

/// Keeps tables in their slots for as long as it can, and otherwise replaces those unused for longest.
class TableSlots {
 public:
  explicit TableSlots(int32_t start) {
    free_from_.fill(start);
    holders_.fill(-1);
  }

  int32_t load(npu::ByteRange table, int32_t task, std::vector<Fetch>& fetches) {
    const auto held =
        std::ranges::find_if(holders_, [&](int32_t holder) { return holder >= 0 && fetches[holder].source == table; });
    const int32_t index = held != holders_.end() ? *held : add(table, task, fetches);
    fetches[index].last = task;
    for (int slot = 0; slot < npu::table_slots; ++slot) {
      if (holders_[slot] == index) free_from_[slot] = task + 1;
    }
    return index;
  }

  void overwrite_all(int32_t task) { *this = TableSlots(task + 1); }

 private:
  int32_t add(npu::ByteRange table, int32_t task, std::vector<Fetch>& fetches) {
    const auto count = static_cast<int>(table.length / npu::table_slot_bytes);
    Fetch fetch{.source = table, .first = task, .earliest = INT32_MAX};
    for (int slot = 0; slot < npu::table_slots; slot += count) {
      const int32_t free_from = *std::max_element(free_from_.begin() + slot, free_from_.begin() + slot + count);
      if (free_from >= fetch.earliest) continue;
      fetch.slot = slot;
      fetch.earliest = free_from;
    }
    const auto index = static_cast<int32_t>(fetches.size());
    for (int slot = fetch.slot; slot < fetch.slot + count; ++slot) {
      if (const int32_t evicted = holders_[slot]; evicted >= 0) std::ranges::replace(holders_, evicted, -1);
      holders_[slot] = index;
    }
    fetches.push_back(fetch);
    return index;
  }

  std::array<int32_t, npu::table_slots> holders_{};
  std::array<int32_t, npu::table_slots> free_from_{};
};

}  // namespace

unsigned slots_of(const Fetch& table) {
  return ((1U << table.source.length / npu::table_slot_bytes) - 1) << table.slot;
}

FetchList list_fetches(const Problem& problem, const Sequence& sequence, Range tasks) {
  FetchList list{.weights = std::vector(tasks.size(), -1), .tables = std::vector(tasks.size(), -1)};
  TableSlots slots(tasks.begin);
  // Bytes that several stripes, time steps or operators use are fetched once for all of them.
  std::unordered_map<int64_t, int32_t> resident;
  for (int32_t index = tasks.begin; index < tasks.end; ++index) {
    const Task& task = sequence.tasks[index];
    if (const npu::ByteRange table = problem.constants.tables[task.stripe.op]; table.length > 0) {
      list.tables[index - tasks.begin] = slots.load(table, index, list.fetches);
    } else if (npu::tables_are_volatile(*problem.target.accelerator)) {
      slots.overwrite_all(index);
    }
    if (task.slice == nullptr || !buffers_weights(problem.target)) continue;
    const auto [entry, is_new] = resident.try_emplace(task.slice->bytes.offset, list.fetches.size());
    if (is_new) list.fetches.push_back({.source = task.slice->bytes, .first = index});
    list.fetches[entry->second].last = index;
    list.weights[index - tasks.begin] = entry->second;
  }
  return list;
}

void SpareSram::take(const Phase& phase) {
  live_.insert(std::ranges::upper_bound(live_, phase.begin, {}, &Phase::begin), phase);
}

std::optional<int64_t> SpareSram::find(int64_t size, int32_t from, int32_t to) {
  if (from - longest_rest > swept_) {
    swept_ = from - longest_rest;
    std::erase_if(live_, [&](const Phase& phase) { return phase.last < swept_; });
  }
  for (; !waiting_.empty() && waiting_.front().first <= to; waiting_ = waiting_.subspan(1)) {
    if (waiting_.front().last >= swept_) take(waiting_.front());
  }
  int64_t address = 0;
  for (const Phase& phase : live_) {
    if (phase.begin >= address + size) break;
    if (phase.last >= from && phase.first <= to) address = std::max(address, phase.end);
  }
  if (address + size <= budget_) return address;
  budget_wanted_ = std::min(budget_wanted_, address + size);
  return std::nullopt;
}

int32_t SpareSram::next_release(int32_t from) const {
  int32_t release = INT32_MAX;
  for (const Phase& phase : live_) release = phase.last >= from ? std::min(release, phase.last + 1) : release;
  return release;
}

}  // namespace telltale::schedule
