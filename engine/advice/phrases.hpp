#pragma once

#include <string>

#include "engine/advice/evidence.hpp"

// The phrases that findings share, so that all of them read alike.
namespace telltale::advice {

/// "#237 SOFTMAX".
Message mention(const Evidence& evidence, OpId uid);
/// The first operator, and how many more there are.
Message mention(const Evidence& evidence, const std::vector<OpId>& operators);
/// "CONV_2D, ADD": the slowest types, and every one with a large share of the time.
std::string types_of(const Evidence& evidence, const std::vector<OpId>& operators);
/// "34%".
std::string percent(double share);

/// Two sentences, either of which may be empty.
Message joined(const Message& first, const Message& second);
/// "PRELU: 40% of the time", or the subject alone if the operators' time is not known.
Message with_share(const Evidence& evidence, const Message& subject, const std::vector<OpId>& operators);
/// "Retrain with ReLU: 96.0 ms to 58.0 ms", or the action alone without a gain.
Message with_time(const Message& action, const std::optional<Gain>& gain);
/// The same for all of the SRAM.
Message with_sram(const Message& action, const std::optional<Gain>& gain);

/// A warning about the time of these layers. `subject` has a gap for their types.
Finding time_finding(const Evidence& evidence, const Group& group, std::string_view id, Effort effort, Text subject);

}  // namespace telltale::advice
