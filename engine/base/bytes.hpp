#pragma once

#include <cstdint>
#include <cstring>
#include <memory>
#include <span>
#include <vector>

namespace telltale {

using ByteSpan = std::span<const uint8_t>;

/// Immutable bytes that share their storage, so that a model's weights are never copied.
class Bytes {
 public:
  Bytes() = default;
  Bytes(std::vector<uint8_t> contents) {
    auto owner = std::make_shared<const std::vector<uint8_t>>(std::move(contents));
    span_ = *owner;
    owner_ = std::move(owner);
  }
  /// `part` must stay valid for as long as `owner` lives.
  Bytes(std::shared_ptr<const void> owner, ByteSpan part) : owner_(std::move(owner)), span_(part) {}

  /// A part of these bytes that keeps them alive.
  Bytes part(ByteSpan inside) const { return {owner_, inside}; }

  ByteSpan span() const { return span_; }
  const uint8_t* data() const { return span_.data(); }
  const uint8_t* begin() const { return span_.data(); }
  const uint8_t* end() const { return span_.data() + span_.size(); }
  size_t size() const { return span_.size(); }
  bool empty() const { return span_.empty(); }

 private:
  std::shared_ptr<const void> owner_;
  ByteSpan span_;
};

/// Reads a little-endian value from an address of any alignment.
template <typename Value>
Value load(const uint8_t* address) {
  Value value;
  std::memcpy(&value, address, sizeof value);
  return value;
}

template <typename Value>
void store(uint8_t* address, Value value) {
  std::memcpy(address, &value, sizeof value);
}

template <typename Value>
void append(std::vector<uint8_t>& bytes, Value value) {
  bytes.resize(bytes.size() + sizeof value);
  store(bytes.data() + bytes.size() - sizeof value, value);
}

}  // namespace telltale
