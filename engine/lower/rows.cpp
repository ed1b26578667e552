#include "engine/lower/rows.hpp"

#include "engine/base/numeric.hpp"
#include "engine/constraints/limits.hpp"

namespace telltale::lower {

void as_rows(const Context& context, const std::function<void(const View& from, const View& to)>& normalise) {
  const View input = context.storage.source(context.op->input(0)).raw();
  const Sizes sizes{input.elements() / input.depth(), input.depth()};
  const View rows = as_feature_map(context.builder, input, sizes);
  write_as(context.builder, context.output(), sizes, [&](const Destination& to) { normalise(rows, to.view.raw()); });
}

void for_each_stripe(const View& rows, int64_t temporary_bytes, const std::function<void(const InStripe&)>& visit) {
  constexpr int64_t always_affordable = 16384;
  const int64_t budget = std::max(always_affordable, rows.elements() * bytes_of(rows.type));
  const int64_t stripes = divide_up(rows.elements() * temporary_bytes, budget);
  const int64_t stripe = std::min(divide_up(rows.size(0), stripes), limits::axis);
  for (int64_t first = 0; first < rows.size(0); first += stripe) {
    const int64_t count = std::min(stripe, rows.size(0) - first);
    visit([&](const View& view) { return view.slice(0, first, count); });
  }
}

}  // namespace telltale::lower
