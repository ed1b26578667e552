#include "engine/reference/selection.hpp"

#include <cstring>

namespace telltale::reference {
namespace {

constexpr Text out_of_range = text("engine", "Index {index} lies outside an axis of size {size}.");

template <size_t width>
void copy_row(const uint8_t* from, const Integers& offsets, const uint8_t* fill, uint8_t* to) {
  for (const int64_t offset : offsets) {
    std::memcpy(to, from == nullptr || offset == Selection::outside ? fill : from + offset * width, width);
    to += width;
  }
}

auto row_copier(size_t width) {
  switch (width) {
    case 1: return copy_row<1>;
    case 2: return copy_row<2>;
    case 4: return copy_row<4>;
    case 8: return copy_row<8>;
    default: return copy_row<16>;
  }
}

}  // namespace

Selection::Selection(const Array& source, const Shape& seen_as) : source_(&source) {
  require(bits_of(source.type) >= 8, text("engine", "It cannot move values that are not whole bytes."));
  ensure(element_count(seen_as) == source.elements(), "a view has its source's elements");
  const Integers strides = dense_strides(seen_as);
  for (size_t axis = 0; axis < seen_as.size(); ++axis) {
    Integers& offsets = offsets_.emplace_back(seen_as[axis]);
    for (int64_t index = 0; index < seen_as[axis]; ++index) offsets[index] = index * strides[axis];
  }
}

Selection& Selection::along(size_t axis, int64_t count, const std::function<int64_t(int64_t)>& index) {
  checked_shape({count});
  const Integers& before = offsets_.at(axis);
  Integers after(count);
  for (int64_t entry = 0; entry < count; ++entry) {
    const int64_t chosen = index(entry);
    if (chosen < outside || chosen >= std::ssize(before)) throw Error(out_of_range(chosen, before.size()));
    after[entry] = chosen == outside ? outside : before[chosen];
  }
  offsets_[axis] = std::move(after);
  return *this;
}

Selection& Selection::range(size_t axis, int64_t first, int64_t count, int64_t step) {
  if (count > 0 && first < 0) throw Error(out_of_range(first, offsets_.at(axis).size()));
  return along(axis, count, [&](int64_t entry) { return first + entry * step; });
}

Selection& Selection::permute(const Integers& order) {
  constexpr Text not_a_permutation = text("engine", "Its permutation does not name each axis once.");
  require(order.size() == offsets_.size(), not_a_permutation);
  std::vector<bool> taken(order.size());
  std::vector<Integers> permuted;
  for (const int64_t entry : order) {
    const size_t axis = checked_axis(entry, order.size());
    require(!taken[axis], not_a_permutation);
    taken[axis] = true;
    permuted.push_back(std::move(offsets_[axis]));
  }
  offsets_ = std::move(permuted);
  return *this;
}

Array Selection::copy(ByteSpan fill) const {
  if (offsets_.empty()) return reshaped(*source_, {});
  Shape shape;
  for (const Integers& offsets : offsets_) shape.push_back(static_cast<int32_t>(offsets.size()));
  Array result = blank(source_->type, shape);

  const size_t width = bytes_of(result.type);
  std::vector<uint8_t> filler(fill.begin(), fill.end());
  filler.resize(width);
  const auto copy_one_row = row_copier(width);
  const size_t outer_axes = shape.size() - 1;
  Shape position(outer_axes);
  for (size_t done = 0; done < result.bytes.size(); done += shape.back() * width) {
    int64_t start = 0;
    bool inside = !source_->bytes.empty();
    for (size_t axis = 0; axis < outer_axes; ++axis) {
      inside = inside && offsets_[axis][position[axis]] != outside;
      start += offsets_[axis][position[axis]];
    }
    copy_one_row(inside ? source_->bytes.data() + start * width : nullptr, offsets_.back(), filler.data(),
                 result.bytes.data() + done);
    for (size_t axis = outer_axes; axis-- > 0 && ++position[axis] == shape[axis];) position[axis] = 0;
  }
  return result;
}

Shape common_shape(const Shape& first, const Shape& second) {
  const std::optional<Shape> shape = broadcast_shape(first, second);
  if (!shape) {
    throw Error(
        text("engine", "The shapes {first} and {second} do not broadcast.")(to_string(first), to_string(second)));
  }
  check_shape(*shape);
  return *shape;
}

Array broadcast(const Array& array, const Shape& shape) {
  if (array.shape == shape) return array;
  if (common_shape(array.shape, shape) != shape) {
    throw Error(text("engine", "A tensor of shape {from} cannot take the shape {to}.")(to_string(array.shape),
                                                                                       to_string(shape)));
  }
  const Shape own = with_rank(array.shape, shape.size());
  Selection selection(array, own);
  for (size_t axis = 0; axis < shape.size(); ++axis) {
    if (own[axis] != shape[axis]) selection.range(axis, 0, shape[axis], 0);
  }
  return selection.copy();
}

}  // namespace telltale::reference
