#include "engine/advice/pass_worth.hpp"

namespace telltale {

Result<Gain> worth_of_pass(const ModelAnalysis& model, std::string_view pass, const Job& job) {
  return attempt([&] {
    CompileOptions options = *model.options;
    const bool was_off = std::erase(options.disabled_passes, pass) > 0;
    if (!was_off) options.disabled_passes.emplace_back(pass);
    const Compilation other = compile(model.model, options, job);
    if (!other.compiled) throw Error(other.error);
    const Summary& present = model.compiled()->summary;
    return was_off ? Gain{present, other.compiled->summary} : Gain{other.compiled->summary, present};
  });
}

}  // namespace telltale
