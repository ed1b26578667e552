#include "app/cli/mapped_model.hpp"

#include <csignal>

#include <unistd.h>

#include "engine/base/files.hpp"

namespace telltale::cli {
namespace {

void stop_on_lost_pages(int /*signal*/) {
  constexpr std::string_view words = "Error: The model's file was cut short while it was being compiled.\n";
  [[maybe_unused]] const ssize_t written = ::write(STDERR_FILENO, words.data(), words.size());
  ::_exit(1);
}

}  // namespace

MappedModel::MappedModel(const std::string& path) : path_(path), written_(time_now()) {
  std::signal(SIGBUS, stop_on_lost_pages);
  model_ = *load_model(map_file(path), file_name(path));
}

std::filesystem::file_time_type MappedModel::time_now() const {
  std::error_code ignored;
  return std::filesystem::last_write_time(path_, ignored);
}

void MappedModel::check_unchanged() const {
  if (time_now() != written_) throw Error(text("engine", "\"{path}\" changed while it was being compiled.")(path_));
}

}  // namespace telltale::cli
