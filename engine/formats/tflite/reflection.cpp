#include "engine/formats/tflite/reflection.hpp"

#include <flatbuffers/reflection.h>
#include <fmt/format.h>

#include "engine/formats/tflite/vectors.hpp"
#include "tflite_bfbs_generated.h"

namespace telltale::fb {
namespace {

const reflection::Schema& schema() {
  // Copied, because the embedded array has no alignment.
  static const std::vector<uint8_t> bytes(ModelBinarySchema::data(),
                                          ModelBinarySchema::data() + ModelBinarySchema::size());
  return *reflection::GetSchema(bytes.data());
}

/// In the order of their declaration.
std::vector<const reflection::Field*> fields_of(Options kind) {
  const reflection::EnumVal* member =
      schema().enums()->LookupByKey("telltale.fb.Options")->values()->LookupByKey(static_cast<int64_t>(kind));
  if (member == nullptr || kind == Options::NONE) return {};
  const reflection::Object& table = *schema().objects()->Get(member->union_type()->index());
  std::vector<const reflection::Field*> fields(table.fields()->size());
  for (const reflection::Field* field : *table.fields()) fields[field->id()] = field;
  return fields;
}

/// FlatBuffers' GetAnyFieldI is in its library, which the Windows build does without.
int64_t integer_of(const flatbuffers::Table& table, const reflection::Field& field) {
  switch (field.type()->base_type()) {
    case reflection::Bool:
    case reflection::UByte: return flatbuffers::GetFieldI<uint8_t>(table, field);
    case reflection::Byte: return flatbuffers::GetFieldI<int8_t>(table, field);
    case reflection::UInt: return flatbuffers::GetFieldI<uint32_t>(table, field);
    case reflection::Long: return flatbuffers::GetFieldI<int64_t>(table, field);
    default: return flatbuffers::GetFieldI<int32_t>(table, field);
  }
}

std::string value_of(const flatbuffers::Table& table, const reflection::Field& field) {
  const reflection::Type& type = *field.type();
  switch (type.base_type()) {
    case reflection::String: return copy_of(flatbuffers::GetFieldS(table, field));
    case reflection::Vector:
      return fmt::format("[{}]", fmt::join(copy_of(flatbuffers::GetFieldV<int32_t>(table, field)), ", "));
    case reflection::Float: return fmt::format("{}", flatbuffers::GetFieldF<float>(table, field));
    case reflection::Bool: return integer_of(table, field) != 0 ? "true" : "false";
    default: break;
  }
  const int64_t number = integer_of(table, field);
  const reflection::EnumVal* named =
      type.index() < 0 ? nullptr : schema().enums()->Get(type.index())->values()->LookupByKey(number);
  return named != nullptr ? named->name()->str() : std::to_string(number);
}

}  // namespace

std::vector<Option> list_options(const Operator& record) {
  std::vector<Option> options;
  const auto* table = static_cast<const flatbuffers::Table*>(record.options());
  if (table == nullptr) return options;
  for (const reflection::Field* field : fields_of(record.options_type())) {
    // The default of `bias_type` reads as FLOAT32, but means that the converter did not choose one.
    const bool unset = field->name()->str() == "bias_type" && integer_of(*table, *field) == 0;
    if (!field->deprecated() && !unset) options.push_back({field->name()->str(), value_of(*table, *field)});
  }
  return options;
}

std::vector<bool> scalar_fields(Options kind) {
  std::vector<bool> scalar;
  for (const reflection::Field* field : fields_of(kind))
    scalar.push_back(flatbuffers::IsScalar(field->type()->base_type()));
  return scalar;
}

}  // namespace telltale::fb
