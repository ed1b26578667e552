#include "engine/reference/sparse.hpp"

#include <algorithm>
#include <numeric>

#include "engine/reference/values.hpp"

namespace telltale::reference {
namespace {

void expect_sound(bool sound, const Tensor& tensor) {
  if (!sound) throw Error(text("engine", "The sparse tensor {name} has damaged indices.")(tensor.name));
}

int64_t entry_of(const Sparsity::Integers& list, size_t index, const Tensor& tensor) {
  expect_sound(index < list.data.size() / bytes_of(list.type), tensor);
  return integer_at(list.type, list.data.data(), index);
}

/// How many indices each axis has, and how many elements apart they are. Each block's own axes follow the tensor's.
struct BlockedAxes {
  explicit BlockedAxes(const Tensor& tensor)
      : sizes(tensor.shape.begin(), tensor.shape.end()), strides(dense_strides(tensor.shape)) {
    const Sparsity& sparsity = *tensor.sparsity;
    std::vector<int32_t> all(tensor.shape.size() + sparsity.block_axes.size());
    std::iota(all.begin(), all.end(), 0);
    expect_sound(sparsity.block_axes.size() <= tensor.shape.size() && sparsity.levels.size() == all.size() &&
                     std::ranges::is_permutation(sparsity.order, all),
                 tensor);
    for (const int32_t axis : sparsity.block_axes) {
      const auto level = std::ranges::find(sparsity.order, std::ssize(sizes)) - sparsity.order.begin();
      const int64_t block = sparsity.levels[level].size;
      expect_sound(axis >= 0 && axis < tensor.rank() && block > 0 && sizes[axis] % block == 0, tensor);
      sizes.push_back(block);
      strides.push_back(strides[axis]);
      sizes[axis] /= block;
      strides[axis] *= block;
    }
  }

  Integers sizes;
  Integers strides;
};

/// For each stored value, its place among the elements. Each level refines the entries of the one above.
Integers places_of(const Tensor& tensor) {
  const BlockedAxes axes(tensor);
  if (tensor.elements() == 0) return {};
  // Each entry of a level leads to a value or a segment, so a damaged shape cannot ask for more than the file holds.
  size_t most_entries = tensor.data.size();
  for (const Sparsity::Level& level : tensor.sparsity->levels) most_entries += level.segments.data.size();
  Integers places{0};
  for (size_t depth = 0; depth < axes.sizes.size(); ++depth) {
    const Sparsity::Level& level = tensor.sparsity->levels[depth];
    const int64_t size = axes.sizes[tensor.sparsity->order[depth]];
    const int64_t stride = axes.strides[tensor.sparsity->order[depth]];
    Integers finer;
    for (size_t entry = 0; entry < places.size(); ++entry) {
      const int64_t first = level.compressed ? entry_of(level.segments, entry, tensor) : 0;
      const int64_t end = level.compressed ? entry_of(level.segments, entry + 1, tensor) : size;
      expect_sound(first <= end && end - first <= size, tensor);
      for (int64_t next = first; next < end; ++next) {
        const int64_t index = level.compressed ? entry_of(level.indices, next, tensor) : next;
        expect_sound(index >= 0 && index < size && finer.size() < most_entries, tensor);
        finer.push_back(places[entry] + index * stride);
      }
    }
    places = std::move(finer);
  }
  return places;
}

}  // namespace

Array densified(const Tensor& tensor) {
  if (!tensor.sparsity || bits_of(tensor.type) < 8)
    throw Error(text("engine", "Tensor {name} is not stored as plain values.")(tensor.name));
  Array dense = blank(tensor.type, tensor.shape);
  const Integers places = places_of(tensor);
  const size_t width = bytes_of(tensor.type);
  expect_sound(places.size() * width <= tensor.data.size(), tensor);
  for (size_t value = 0; value < places.size(); ++value)
    std::copy_n(tensor.data.data() + value * width, width, &dense.bytes[places[value] * width]);
  return dense;
}

}  // namespace telltale::reference
