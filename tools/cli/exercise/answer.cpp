#include "exercise/answer.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>

#include <source/saved_files.hpp>

#include "checkout.hpp"
#include "exercise/confinement.hpp"
#include "text.hpp"

namespace warpwise::cli::exercises {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t kMostAnswerBytes = 1 << 20;
constexpr std::size_t kMostParts = 50;
constexpr int kMostIncludes = 1000;

std::string refusal_of_file(const std::string& file) {
  std::error_code problem;
  if (!std::filesystem::exists(file, problem)) return tr("there is no such file");
  if (!std::filesystem::is_regular_file(file, problem)) return tr("it is not a file");
  if (std::filesystem::file_size(file, problem) > kMostAnswerBytes) {
    return tr("it is larger than 1 MiB, which is the limit for an answer");
  }
  return std::ifstream(file) ? "" : tr("it cannot be read");
}

std::string refusal_of_code(const Exercise& exercise, const std::string& text) {
  const std::string code = without_comments(text);
  std::vector<std::string> forbidden = exercise.forbidden;
  // The last two would hide a kernel's accesses from the checks and the counts.
  forbidden.insert(forbidden.end(),
                   {"solution.cu", "harness.hpp", "no_sanitize", "no_sanitize_thread"});
  for (const std::string& name : forbidden) {
    if (const std::ptrdiff_t line = line_that_uses(code, name)) {
      return tr("line {1} uses {2}, which this exercise forbids", line, name);
    }
  }
  return "";
}

// Fills in the text, and returns the cause of a refusal or "".
std::string read_part(const Exercise& exercise, Part& part) {
  std::string refusal = part.source.refusal;
  if (refusal.empty()) refusal = refusal_of_file(part.source.location);
  if (!refusal.empty()) return refusal;
  part.text = read_text(part.source.location);
  refusal = source::why_not_plain_text(part.text);
  return refusal.empty() ? refusal_of_code(exercise, part.text) : refusal;
}

// Where the name of each #include "name" starts and ends, the last one first.
std::vector<std::pair<std::size_t, std::size_t>> quoted_includes(const std::string& text) {
  const std::string code = without_comments(text);
  const std::string word = "include";
  std::vector<std::pair<std::size_t, std::size_t>> places;
  for (std::size_t at = code.find(word, 1); at != std::string::npos; at = code.find(word, at + 1)) {
    const std::size_t hash = code.find_last_not_of(" \t", at - 1);
    const std::size_t open = code.find_first_not_of(" \t", at + word.size());
    if (hash == std::string::npos || open == std::string::npos) continue;
    if (code[hash] != '#' || code[open] != '"') continue;
    const std::size_t close = code.find_first_of("\"\r\n", open + 1);
    if (close != std::string::npos && code[close] == '"') places.emplace_back(open + 1, close);
  }
  return {places.rbegin(), places.rend()};
}

// A student's copy of such a header is never used, since the checker was compiled with ours.
bool is_course_header(const Exercise& exercise, const std::string& name) {
  if (fs::path(name).is_absolute()) return false;
  std::error_code absent;
  const auto is_named = [&](const std::string& header) {
    return fs::equivalent(header, exercise.folder + "/" + name, absent);
  };
  const Paths handed_out = handed_out_headers(exercise);
  return fs::is_regular_file(checkout_path("include/" + name), absent) ||
         fs::is_regular_file(checkout_path("lessons/" + name), absent) ||
         std::any_of(handed_out.begin(), handed_out.end(), is_named);
}

class Gatherer {
 public:
  Gatherer(const Exercise& exercise, const Finder& find) : exercise_(exercise), find_(find) {}

  // Adds what the parts from `first` on include, and what those include in turn.
  void add_includes(Answer& answer, std::size_t first) {
    for (std::size_t i = first; i < answer.parts.size() && answer.refusal.empty(); ++i) {
      std::string text = answer.parts[i].text;
      for (const auto& [start, end] : quoted_includes(text)) {
        if (++includes_ > kMostIncludes) {
          answer.refusal = tr("it has more than 1000 includes, which is the limit for an answer");
        }
        if (!answer.refusal.empty()) break;
        const std::string name = replace_all(text.substr(start, end - start), "\\", "/");
        const std::optional<SourceFile> file = find_(name, answer.parts[i].source);
        if (!file || is_course_header(exercise_, name)) continue;
        text.replace(start, end - start, copy_of(answer, *file, name, ".cuh"));
      }
      answer.parts[i].text = text;
    }
  }

  // One that would be refused is left out, since the answer may not need it.
  void add_companions(Answer& answer) {
    for (std::size_t i = 1; i < answer.parts.size(); ++i) {
      for (const char* ending : {".cu", ".cpp"}) {
        const Part header = answer.parts[i];
        const std::string name = fs::path(header.included_as).stem().string() + ending;
        const std::optional<SourceFile> file = find_(name, header.source);
        if (!file) continue;
        Answer larger = answer;
        const std::size_t place = larger.parts.size();
        copy_of(larger, *file, name, ending);
        if (larger.parts.size() == place) continue;
        larger.parts[place].is_companion = true;
        add_includes(larger, place);
        if (larger.refusal.empty()) answer = larger;
      }
    }
  }

 private:
  // The name of the file's copy, which is added if it is new.
  std::string copy_of(Answer& answer, const SourceFile& file, const std::string& name,
                      const char* ending) const {
    for (const Part& part : answer.parts) {
      if (part.source.location == file.location) return part.name;
    }
    Part part = {"warpwise_part_" + std::to_string(answer.parts.size()) + ending, file, "", name};
    const std::string refusal = read_part(exercise_, part);
    if (!refusal.empty()) answer.refusal = tr("its file {1} is refused: {2}", file.shown, refusal);
    if (answer.parts.size() == kMostParts) {
      answer.refusal = tr("it has more than 50 files, which is the limit for an answer");
    }
    answer.parts.push_back(part);
    return part.name;
  }

  const Exercise& exercise_;
  const Finder& find_;
  int includes_ = 0;
};

std::optional<SourceFile> find_beside(const std::string& name, const SourceFile& includer) {
  const auto beside = [&name](const fs::path& file) { return file.parent_path() / name; };
  std::error_code absent;
  if (!fs::is_regular_file(beside(includer.location), absent)) return std::nullopt;
  return SourceFile{fs::canonical(beside(includer.location)).generic_string(),
                    beside(includer.shown).lexically_normal().generic_string()};
}

}  // namespace

std::string Answer::all_text() const {
  std::string all;
  for (std::size_t i = 1; i < parts.size(); ++i) all.insert(0, parts[i].text + "\n");
  return all + text();
}

Answer read_one_file(const Exercise& exercise, const SourceFile& file) {
  Answer answer = {{{kAnswerName, file, ""}}, ""};
  answer.refusal = read_part(exercise, answer.parts.front());
  if (answer.refusal.empty() && answer.text().find_first_not_of(" \t\r\n") == std::string::npos) {
    answer.refusal = tr("it is empty");
  }
  return answer;
}

Answer read_answer(const Exercise& exercise, const SourceFile& file, const Finder& find) {
  Answer answer = read_one_file(exercise, file);
  Gatherer gatherer(exercise, find);
  gatherer.add_includes(answer, 0);
  if (answer.refusal.empty()) gatherer.add_companions(answer);
  return answer;
}

Answer read_answer(const Exercise& exercise, const std::string& file) {
  std::error_code absent;
  const fs::path real = fs::canonical(file, absent);
  // The exercise's own files find their headers on the include path.
  if (std::error_code none; fs::equivalent(real.parent_path(), exercise.folder, none)) {
    return read_one_file(exercise, {file, file});
  }
  return read_answer(exercise, {absent ? file : real.generic_string(), file}, find_beside);
}

std::string text_with_parts(const std::string& file) {
  std::string text = read_text(file);
  const Answer answer = read_answer({}, file);
  for (std::size_t i = 1; i < answer.parts.size(); ++i) text += answer.parts[i].text;
  return text;
}

void write_parts(const Answer& answer, const std::string& folder) {
  for (const Part& part : answer.parts) write_text(folder + "/" + part.name, part.text);
}

}  // namespace warpwise::cli::exercises
