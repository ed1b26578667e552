#include "engine/target/accelerator.hpp"

#include <algorithm>
#include <array>

namespace telltale {
namespace {

constexpr Capabilities u55{.upscale_input = true,
                           .swap_operands = true,
                           .offset_int16_inputs = true,
                           .offset_reduce_sums = true,
                           .multiplier_bits = 32,
                           .part_kernel_channels = 8,
                           .tap_group = 4,
                           .least_taps = 4,
                           .deepest_part_kernel_pointwise = 8,
                           .largest_block_dependency = 3};

constexpr Capabilities u85{.multiply_matrices = true,
                           .resize = true,
                           .pool_minimum = true,
                           .pool_arg_max = true,
                           .index_transfers = true,
                           .rearrange_output = true,
                           .chain = true,
                           .scale_inputs = true,
                           .wrap = true,
                           .load_accumulators = true,
                           .scale_wide_products = true,
                           .take_int32_scalars = true,
                           .take_int32_absolute = true,
                           .store_int48 = true,
                           .interpolate_to_int32 = true,
                           .pool_int16_to_int32 = true,
                           .multiplier_bits = 31,
                           .choose_micro_block = true,
                           .choose_weight_format = true,
                           .buffer_reads = true,
                           .reverse_slices = true,
                           .part_kernel_channels = 16,
                           .tap_group = 1,
                           .least_taps = 2,
                           .deepest_part_kernel_pointwise = 32,
                           .largest_block_dependency = 7};

constexpr auto table = std::to_array<Accelerator>({
    // name, title, product, MACs, cores, weight decoders, micro-block, shared RAM, configuration word, capabilities
    {"ethos-u55-32", "Ethos-U55-32", Product::U55, 32, 1, 1, {1, 1, 4}, {16, 2, 4, 4, 4}, 0x00001005, u55},
    {"ethos-u55-64", "Ethos-U55-64", Product::U55, 64, 1, 1, {1, 1, 8}, {16, 2, 4, 4, 8}, 0x00001006, u55},
    {"ethos-u55-128", "Ethos-U55-128", Product::U55, 128, 1, 1, {1, 2, 8}, {24, 4, 8, 8, 12}, 0x00001807, u55},
    {"ethos-u55-256", "Ethos-U55-256", Product::U55, 256, 1, 1, {2, 2, 8}, {48, 8, 16, 16, 20}, 0x00003008, u55},
    {"ethos-u65-256", "Ethos-U65-256", Product::U65, 256, 1, 1, {2, 2, 8}, {48, 8, 16, 16, 20}, 0x10003008, u55},
    {"ethos-u65-512", "Ethos-U65-512", Product::U65, 512, 2, 2, {2, 2, 8}, {48, 8, 16, 16, 20}, 0x10006009, u55},
    {"ethos-u85-128", "Ethos-U85-128", Product::U85, 128, 1, 1, {1, 2, 8}, {}, 0x20000117, u85},
    {"ethos-u85-256", "Ethos-U85-256", Product::U85, 256, 1, 1, {2, 2, 8}, {}, 0x20000118, u85},
    {"ethos-u85-512", "Ethos-U85-512", Product::U85, 512, 1, 2, {2, 2, 16}, {}, 0x20001119, u85},
    {"ethos-u85-1024", "Ethos-U85-1024", Product::U85, 1024, 1, 4, {2, 2, 32}, {}, 0x2000251A, u85},
    {"ethos-u85-2048", "Ethos-U85-2048", Product::U85, 2048, 1, 4, {2, 2, 64}, {}, 0x2000261B, u85},
});

}  // namespace

std::span<const Accelerator> accelerators() { return table; }

const Accelerator* accelerator_named(std::string_view name) {
  const auto* found = std::ranges::find(table, name, &Accelerator::name);
  return found == table.end() ? nullptr : found;
}

const Accelerator* accelerator_with_configuration(uint32_t configuration_word) {
  const auto* found = std::ranges::find(table, configuration_word, &Accelerator::configuration_word);
  return found == table.end() ? nullptr : found;
}

}  // namespace telltale
