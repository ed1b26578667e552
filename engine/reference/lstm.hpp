#pragma once

#include "engine/reference/call.hpp"

namespace telltale::reference {

/// The inputs of UNIDIRECTIONAL_SEQUENCE_LSTM that it also writes.
inline constexpr size_t lstm_hidden_state = 18;
inline constexpr size_t lstm_cell_state = 19;

bool can_run_lstm(OpView op);

/// Gives the output, then the new hidden state and the new cell state.
Outputs run_lstm(const Call& call);

}  // namespace telltale::reference
