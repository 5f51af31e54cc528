#include "parts.hpp"

#include <filesystem>
#include <stdexcept>
#include <vector>

#include "checkout.hpp"
#include "text.hpp"

namespace warpwise::cli {

namespace fs = std::filesystem;

bool has_display() {
#if defined(_WIN32) || defined(__APPLE__)
  return true;
#else
  return !environment("DISPLAY").empty() || !environment("WAYLAND_DISPLAY").empty();
#endif
}

void offer_packages([[maybe_unused]] const std::string& group) {
#ifndef _WIN32  // warpwise.cmd installs all at the start.
  const std::string launcher = checkout_path("warpwise");
  if (fs::is_regular_file(launcher)) {
    process::run({"bash", launcher, "--install-packages", group});
  }
#endif
}

std::set<std::string> parts_included_by(const std::string& file) {
  const fs::path library = checkout_path("include");
  std::set<std::string> parts;
  std::set<fs::path> seen;
  for (std::vector<fs::path> waiting = {file}; !waiting.empty();) {
    const fs::path path = waiting.back();
    waiting.pop_back();
    std::error_code absent;
    if (!fs::is_regular_file(path, absent) || !seen.insert(fs::canonical(path)).second) continue;
    if (fs::equivalent(path, library / "warpwise/volume.hpp", absent)) parts.insert("volume");
    for (const std::string& line : split_lines(read_text(path.string()))) {
      const std::string name = included_name(line);
      if (name.empty()) continue;
      if (name == "glad/gl.h") parts.insert("window");  // So an exported window.hpp counts too.
      if (name == "cublas_v2.h") parts.insert("cublas");
      if (name == "curand.h") parts.insert("curand");
      waiting.insert(waiting.end(), {path.parent_path() / name, library / name});
    }
  }
  return parts;
}

process::Arguments prepare_part(const std::string& part, const Backend& backend) {
  if (part == "cublas" && !backend.gpu) offer_packages("cublas");
  if (part == "cublas" || part == "curand") return {"-l" + part};
  if (part == "window") offer_packages("window");
  // A part has no CUDA in it, so one build can serve the GPU too.
  const Tree tree = !backend.gpu || kNvccSharesLibraries ? Tree{"sim"} : tree_for(backend);
  if (!tree.build("warpwise_" + part + "_flags")) {
    throw std::runtime_error(tr("warpwise::{1} did not build", part));
  }
  const std::string stem = tree.folder() + "/warpwise-parts/" + part;
  const std::string problem = read_text(stem + ".problem");
  if (problem.empty()) return split_lines(read_text(stem + ".flags"));
  say(problem);
  tree.look_for_libraries_again();
  return {};
}

void explain_missing_window(const Tree& tree, const std::string& target) {
  const std::string problem = read_text(tree.folder() + "/warpwise-parts/no-window/" + target);
  if (problem.empty()) return;
  if (!has_display()) {
    say(tr("there is no display, so the picture goes to a file\n"
           "  hint: for a window, run the same command on a desktop, or log in with ssh -X"));
    return;
  }
  say(tr("there will be no window: {1}", problem));
  tree.look_for_libraries_again();
}

}  // namespace warpwise::cli
