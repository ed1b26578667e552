#include <algorithm>

#include "engine/reference/call.hpp"
#include "engine/reference/selection.hpp"

// Operators that take their indices from a tensor.
namespace telltale::reference {
namespace {

using enum Operand;

constexpr Text bad_indices = text("engine", "The shape of its indices does not fit its data.");

int64_t checked_index(int64_t index, int64_t size) {
  if (index < 0 || index >= size)
    throw Error(text("engine", "Index {index} lies outside an axis of size {size}.")(index, size));
  return index;
}

Outputs gather(const Call& call) {
  const Array& data = call[Data];
  const Shape& index_shape = call[Indices].shape;
  const auto options = call.op->as<Axis>();
  const auto axis = static_cast<ptrdiff_t>(checked_axis(options.axis, data.shape.size()));
  const int64_t batch_axes = options.batch_dims + (options.batch_dims < 0 ? std::ssize(index_shape) : 0);
  require(batch_axes >= 0 && batch_axes <= std::min(axis, std::ssize(index_shape)) &&
              std::equal(index_shape.begin(), index_shape.begin() + batch_axes, data.shape.begin()),
          bad_indices);

  Shape shape(data.shape.begin(), data.shape.begin() + axis);
  shape.insert(shape.end(), index_shape.begin() + batch_axes, index_shape.end());
  shape.insert(shape.end(), data.shape.begin() + axis + 1, data.shape.end());
  Array result = blank(data.type, shape);

  const Integers indices = call.integers(Indices);
  const int64_t per_batch = elements_between(index_shape, batch_axes, index_shape.size());
  const int64_t rows_per_batch = elements_between(data.shape, batch_axes, axis);
  const int64_t length = elements_between(data.shape, axis + 1, data.shape.size()) * bytes_of(data.type);
  for (int64_t piece = 0; piece * length < std::ssize(result.bytes); ++piece) {
    const int64_t row = piece / per_batch;
    const int64_t index =
        checked_index(indices[row / rows_per_batch * per_batch + piece % per_batch], data.shape[axis]);
    std::copy_n(&data.bytes[(row * data.shape[axis] + index) * length], length, &result.bytes[piece * length]);
  }
  return result;
}

/// The slices of a tensor that the last axis of an index array addresses.
struct Slices {
  Slices(const Array& indices, const Shape& whole) {
    require(!indices.shape.empty() && indices.shape.back() <= std::ssize(whole), bad_indices);
    const int64_t depth = indices.shape.back();
    length = elements_between(whole, depth, whole.size());
    shape.assign(indices.shape.begin(), indices.shape.end() - 1);
    starts.resize(element_count(shape));
    shape.insert(shape.end(), whole.begin() + depth, whole.end());

    const Integers strides = dense_strides(whole);
    const Integers values = integers_in(indices);
    for (size_t entry = 0; entry < values.size(); ++entry)
      starts[entry / depth] += checked_index(values[entry], whole[entry % depth]) * strides[entry % depth];
  }

  /// That of all the slices side by side.
  Shape shape;
  Integers starts;
  int64_t length = 0;
};

Outputs gather_slices(const Call& call) {
  const Slices slices(call[Indices], call[Data].shape);
  Array result = blank(call[Data].type, slices.shape);
  const int64_t width = bytes_of(result.type);
  uint8_t* next = result.bytes.data();
  for (const int64_t start : slices.starts)
    next = std::copy_n(call[Data].bytes.data() + start * width, slices.length * width, next);
  return result;
}

template <typename Sum, typename Number>
std::vector<Number> scattered(const std::vector<Number>& updates, const Slices& slices, const Shape& shape) {
  std::vector<Number> result(element_count(shape));
  for (size_t entry = 0; entry < updates.size(); ++entry) {
    Number& total = result[slices.starts[entry / slices.length] + entry % slices.length];
    total = static_cast<Number>(static_cast<Sum>(total) + static_cast<Sum>(updates[entry]));
  }
  return result;
}

Outputs scatter_slices(const Call& call) {
  const Array& updates = call[Data];
  const Shape shape = checked_shape(call.integers(OutputShape));
  const Slices slices(call[Indices], shape);
  require(element_count(slices.shape) == updates.elements(), bad_indices);
  if (updates.type == DataType::Float32) return array_of(shape, scattered<float>(floats_in(updates), slices, shape));
  const Integers sums = scattered<uint64_t>(integers_in(updates), slices, shape);
  return updates.type == DataType::Bool ? saturated(updates.type, shape, sums) : wrapped(updates.type, shape, sums);
}

/// A table of quantised rows may be looked up into floats. It has one scale, or one for each row.
Outputs look_up_rows(const Call& call) {
  const Array& table = call[Data];
  require(call[Indices].shape.size() == 1 && table.shape.size() >= 2, bad_indices);
  const Integers rows = call.integers(Indices);
  const auto row_at = [&](int64_t entry) { return checked_index(rows[entry], table.shape[0]); };
  Array found = Selection(table).along(0, std::ssize(rows), row_at).copy();
  if (!is_8_bit(table.type) || call.result_type() != DataType::Float32) return found;
  const Integers codes = integers_in(found);
  Floats reals(codes.size());
  for (size_t index = 0; index < codes.size(); ++index)
    reals[index] = Affine::of(call.tensor(Data), rows[index / (codes.size() / rows.size())]).real(codes[index]);
  return array_of(found.shape, reals);
}

/// The start is moved as far as it takes for the update to fit.
Outputs update_slice(const Call& call) {
  Array result = call[Data];
  const Array& update = call.ranked(Updates, result.shape.size());
  const Integers starts = call.integers(Begin);
  require(update.type == result.type, text("engine", "Its inputs differ in type."));
  require(starts.size() == result.shape.size() && std::ranges::equal(update.shape, result.shape, std::less_equal()),
          bad_indices);
  const Integers strides = dense_strides(result.shape);
  const int64_t width = bytes_of(result.type);
  for (int64_t element = 0; element < update.elements(); ++element) {
    int64_t place = 0;
    int64_t rest = element;
    for (size_t axis = starts.size(); axis-- > 0; rest /= update.shape[axis]) {
      const int64_t start = std::clamp<int64_t>(starts[axis], 0, result.shape[axis] - update.shape[axis]);
      place += (start + rest % update.shape[axis]) * strides[axis];
    }
    std::copy_n(&update.bytes[element * width], width, &result.bytes[place * width]);
  }
  return result;
}

constexpr Kernel kernels[] = {
    {OpKind::DynamicUpdateSlice, update_slice, movable_types},
    {OpKind::EmbeddingLookup, look_up_rows, movable_types, 1},
    {OpKind::Gather, gather, movable_types},
    {OpKind::GatherNd, gather_slices, movable_types},
    {OpKind::ScatterNd, scatter_slices, number_types | bool_types, 1},
};

}  // namespace

std::span<const Kernel> indexing_kernels() { return kernels; }

}  // namespace telltale::reference
