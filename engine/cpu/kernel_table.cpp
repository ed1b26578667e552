#include "engine/cpu/kernel_table.hpp"

#include <map>

#include "engine/base/error.hpp"
#include "engine/formats/csv.hpp"
#include "engine/ir/operands.hpp"

namespace telltale::cpu {
namespace {

std::vector<DataType> types_named(const std::string& names) {
  std::vector<DataType> types;
  for (const std::string& name : split_words(names)) {
    auto type = DataType::Float32;
    while (type != DataType::Unknown && name_of(type) != name) type = static_cast<DataType>(static_cast<int>(type) + 1);
    ensure(type != DataType::Unknown, "the table of kernels names only known types");
    types.push_back(type);
  }
  return types;
}

std::map<std::string, Kernel> read_kernels() {
  const CsvTable csv = read_csv(std::string_view(
#include "tflm-kernels.inc"
      ));
  std::map<std::string, Kernel> kernels;
  for (const CsvTable::Row& row : csv.rows) {
    kernels[csv.words(row, "operator")] = {.types = types_named(csv.words(row, "types")),
                                           .output_types = types_named(csv.words(row, "output_types")),
                                           .parameter_types = types_named(csv.words(row, "parameter_types")),
                                           .constant_parameters = csv.words(row, "constant_parameters") == "yes",
                                           .highest_rank = csv.number(row, "highest_rank"),
                                           .options_bytes = csv.number(row, "options_bytes").value_or(0),
                                           .kernel_bytes = csv.number(row, "kernel_bytes").value_or(0),
                                           .copies_shape = csv.words(row, "copies_shape") == "yes",
                                           .operand_reads = csv.number(row, "operand_reads").value_or(1)};
  }
  return kernels;
}

}  // namespace

const Kernel* kernel_of(const Operator& op) {
  static const std::map<std::string, Kernel> kernels = read_kernels();
  const auto found = kernels.find(kernel_name_of(op));
  // A custom operator may be called anything, even CONV_2D.
  if (found == kernels.end() || (op.kind == OpKind::Custom && op_kind_named(found->first) != OpKind::Other))
    return nullptr;
  return &found->second;
}

std::string kernel_name_of(const Operator& op) {
  return op.kind == OpKind::Custom && op.source ? op.source->custom_code : std::string(op.type());
}

DataType data_type_of(OpView op) {
  if (op.has_input(Operand::Data)) return op.input(Operand::Data).type;
  const std::vector<TensorId> inputs = data_inputs(*op);
  return inputs.empty() || inputs.front() == TensorId::None ? DataType::Unknown : op.graph()[inputs.front()].type;
}

}  // namespace telltale::cpu
