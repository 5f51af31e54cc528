#include "text.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <fstream>
#include <numeric>
#include <sstream>
#include <stdexcept>

#include "../../include/warpwise/detail/whole_file.hpp"
#include "../../lessons/common/fingerprint.hpp"

namespace warpwise::cli {
namespace {

// How many letters must be added, dropped or changed to turn one word into the other.
std::size_t edit_distance(const std::string& from, const std::string& to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i <= to.size(); ++i) {
      const std::size_t changed = diagonal + (letter == to[i - 1] ? 0 : 1);
      diagonal = row[i];
      row[i] = std::min({changed, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

bool is_close(const std::string& word, const std::string& name) {
  if (word.size() < 3) return false;
  return name.find(word) != std::string::npos || edit_distance(word, name) <= (word.size() + 5) / 4;
}

}  // namespace

std::string lower_case(std::string text) {
  for (char& letter : text) {
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  }
  return text;
}

std::string without_comments(std::string text) {
  const auto blank = [&text](std::size_t from, std::size_t to) {
    for (; from < std::min(to, text.size()); ++from) text[from] = text[from] == '\n' ? '\n' : ' ';
  };
  bool in_string = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\\') {
      ++i;
    } else if (text[i] == '"' || text[i] == '\n') {
      in_string = text[i] == '"' && !in_string;
    } else if (!in_string && text.compare(i, 2, "//") == 0) {
      blank(i, text.find_first_of("\r\n", i));
    } else if (!in_string && text.compare(i, 2, "/*") == 0) {
      blank(i, std::min(text.find("*/", i + 2), text.size()) + 2);
    }
  }
  return text;
}

std::string included_name(const std::string& line) {
  const std::size_t open = line.find_first_of("\"<");
  if (open == std::string::npos) return "";
  const std::string start = replace_all(replace_all(line.substr(0, open), " ", ""), "\t", "");
  if (start != "#include") return "";
  return line.substr(open + 1, line.find_first_of("\">", open + 1) - open - 1);
}

std::vector<std::string> split_lines(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) {
    lines.push_back(line.substr(0, line.find_last_not_of('\r') + 1));
  }
  return lines;
}

bool is_name_character(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_';
}

std::ptrdiff_t line_that_uses(const std::string& code, const std::string& name) {
  const auto is_in_word = [&code](std::size_t at) {
    return at < code.size() && is_name_character(code[at]);
  };
  for (std::size_t at = code.find(name); at != std::string::npos; at = code.find(name, at + 1)) {
    if (is_in_word(at - 1) || is_in_word(at + name.size())) continue;
    return 1 + std::count(code.begin(), code.begin() + static_cast<std::ptrdiff_t>(at), '\n');
  }
  return 0;
}

std::string replace_all(std::string text, const std::string& before, const std::string& after) {
  for (std::size_t at = 0; (at = text.find(before, at)) != std::string::npos; at += after.size()) {
    text.replace(at, before.size(), after);
  }
  return text;
}

std::string first_lines(const std::string& text, std::size_t most) {
  constexpr std::size_t kLongestLine = 500;
  std::istringstream stream(text);
  std::string kept;
  std::size_t count = 0;
  for (std::string line; std::getline(stream, line);) {
    if (++count > most) continue;
    line.erase(line.find_last_not_of('\r') + 1);
    if (line.size() > kLongestLine) {
      std::size_t end = kLongestLine;
      while (end > 0 && (line[end] & 0xC0) == 0x80) --end;  // Not inside a character.
      line = line.substr(0, end) + "...";
    }
    const auto is_control = [](unsigned char byte) { return byte < ' ' && byte != '\t'; };
    std::replace_if(line.begin(), line.end(), is_control, '?');
    kept += (count > 1 ? "\n" : "") + line;
  }
  return count > most ? kept + "\n" + tr("... and {1} more lines", count - most) : kept;
}

std::string fingerprint(const std::string& text) { return lesson::fingerprint(text); }

std::string did_you_mean(const std::string& word, const std::vector<std::string>& names) {
  std::string close;
  for (const std::string& name : names) {
    if (is_close(lower_case(word), name))
      close = close.empty() ? name : tr("{1} or {2}", close, name);
  }
  return close.empty() ? "" : tr(" Did you mean {1}?", close);
}

std::string read_text(const std::string& path) {
  std::ostringstream contents;
  contents << std::ifstream(path, std::ios::binary).rdbuf();
  const std::string text = contents.str();
  const std::string byte_order_mark = "\xEF\xBB\xBF";
  return text.substr(text.rfind(byte_order_mark, 0) == 0 ? byte_order_mark.size() : 0);
}

void write_text(const std::string& path, const std::string& text) {
  const std::string problem = detail::write_whole_file(path, text);
  if (!problem.empty()) throw std::runtime_error("cannot write " + path + ": " + problem);
}

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

}  // namespace warpwise::cli
