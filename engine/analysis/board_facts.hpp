#pragma once

#include "engine/target/board.hpp"

namespace telltale {

/// Nothing if the board does not say.
std::optional<double> npu_clock_of(const Board& board);

/// Labelled lines about a board, with what is unknown said to be.
std::vector<std::pair<Text, Message>> facts_of(const Board& board);

}  // namespace telltale
