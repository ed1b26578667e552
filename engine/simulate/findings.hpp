#pragma once

#include <vector>

#include "engine/npu/violation.hpp"

namespace telltale::simulate {

/// Where the checks of one command put what they find.
class Findings {
 public:
  Findings(std::vector<npu::Violation>& list, int64_t offset) : list_(list), offset_(offset) {}

  /// The command can still be run, though a device might not give the same result.
  void report(std::string_view rule, Message message) { npu::record(list_, {rule, offset_, std::move(message)}); }
  /// The command cannot be run at all.
  void reject(std::string_view rule, Message message) {
    rejected_ = true;
    report(rule, std::move(message));
  }
  bool rejected() const { return rejected_; }

 private:
  std::vector<npu::Violation>& list_;
  int64_t offset_;
  bool rejected_ = false;
};

}  // namespace telltale::simulate
