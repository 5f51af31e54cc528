#include "exercise/precompiled.hpp"

#include <algorithm>
#include <filesystem>
#include <sstream>

#include "checkout.hpp"
#include "exercise/build.hpp"
#include "text.hpp"

namespace warpwise::cli::exercises {
namespace {

// A set takes as long to compile as it saves three answers, and up to 50 MB.
constexpr std::size_t kFewestAnswersPerSet = 4;
constexpr std::size_t kMostSets = 16;

// Libraries' headers work in any order. A lesson's or a teacher's may depend on what came before.
bool is_of_a_library(const Exercise& exercise, const std::string& name) {
  std::error_code absent;
  return std::filesystem::path(name).is_relative() && name.find("..") == std::string::npos &&
         !std::filesystem::exists(exercise.folder + "/" + name, absent) &&
         !std::filesystem::exists(checkout_path("lessons/" + name), absent);
}

// As in `#ifndef KERNEL_CUH`. No library reads such a macro: their guards start with an underscore.
bool is_include_guard(const std::string& line) {
  std::string directive;
  std::string name;
  std::istringstream words(line);
  words >> directive >> name;
  if (directive == "#pragma") return name == "once";
  if ((directive != "#ifndef" && directive != "#define") || name[0] == '_') return false;
  name.erase(name.find_last_not_of('_') + 1);
  const std::string ending = name.substr(name.rfind('_') + 1);
  return ending != name && (ending == "H" || ending == "HPP" || ending == "CUH");
}

class HeaderReader {
 public:
  HeaderReader(const Exercise& exercise, const Answer& answer)
      : exercise_(exercise), parts_(answer.parts) {
    read(parts_.front());
  }

  const Headers& headers() const { return headers_; }

 private:
  // False at the first line that ends the leading includes.
  bool read(const Part& part) {
    if (!seen_.insert(part.name).second) return false;
    const std::vector<std::string> written = split_lines(part.text);
    const std::vector<std::string> code = split_lines(without_comments(part.text));
    for (std::size_t i = 0; i < std::min(code.size(), written.size()); ++i) {
      const std::size_t last = written[i].find_last_not_of(" \t");
      if (last != std::string::npos && written[i][last] == '\\') return false;
      if (!read_line(code[i])) return false;
    }
    return true;
  }

  bool read_line(const std::string& line) {
    if (line.find_first_not_of(" \t") == std::string::npos || is_include_guard(line)) return true;
    const std::string name = included_name(line);
    for (const Part& part : parts_) {
      if (part.name == name) return read(part);
    }
    if (name.empty() || !is_of_a_library(exercise_, name)) return false;
    headers_.insert(name);
    return true;
  }

  const Exercise& exercise_;
  const std::vector<Part>& parts_;
  std::set<std::string> seen_;
  Headers headers_;
};

bool has_all_of(const Headers& headers, const Headers& wanted) {
  return std::includes(headers.begin(), headers.end(), wanted.begin(), wanted.end());
}

// Each answer's own set, and last the empty one, which still holds cuda_runtime.h.
std::vector<Headers> largest_first(const std::vector<Headers>& answers) {
  std::set<Headers> distinct(answers.begin(), answers.end());
  distinct.emplace();
  std::vector<Headers> sets(distinct.begin(), distinct.end());
  std::stable_sort(sets.begin(), sets.end(),
                   [](const Headers& a, const Headers& b) { return a.size() > b.size(); });
  return sets;
}

// The folder, or "" if the headers do not compile.
std::string compiled_into(const std::string& folder, const Headers& headers,
                          const Exercise& exercise, const Limits& limits) {
  std::string text;
  for (const std::string& name : headers) text += "#include <" + name + ">\n";
  std::filesystem::create_directory(folder);
  return precompile(exercise, text, folder, limits) ? folder : "";
}

}  // namespace

Headers leading_headers(const Exercise& exercise, const Answer& answer) {
  return HeaderReader(exercise, answer).headers();
}

PrecompiledHeaders::PrecompiledHeaders(const Exercise& exercise, std::vector<Headers> answers,
                                       const Limits& limits)
    : exercise_(exercise), root_(scratch_prefix()) {
  const std::size_t fewest = std::max(kFewestAnswersPerSet, 1 + answers.size() / kMostSets);
  for (const Headers& headers : largest_first(answers)) {
    const auto users = std::partition(answers.begin(), answers.end(), [&](const Headers& own) {
      return !has_all_of(own, headers);
    });
    if (static_cast<std::size_t>(answers.end() - users) < fewest) continue;
    answers.erase(users, answers.end());
    const std::string folder = root_.file(std::to_string(choices_.size()));
    choices_.push_back({headers, std::async(std::launch::deferred, compiled_into, folder, headers,
                                            std::cref(exercise), limits)});
  }
}

std::string PrecompiledHeaders::folder_for(const Answer& answer) const {
  const Headers own = leading_headers(exercise_, answer);
  for (const Choice& choice : choices_) {
    const std::shared_future<std::string> folder = choice.folder;  // Each thread needs a copy.
    if (has_all_of(own, choice.headers) && !folder.get().empty()) return folder.get();
  }
  return "";
}

}  // namespace warpwise::cli::exercises
