// Small jobs on text and text files.
#pragma once

#include <string>
#include <vector>

#include "../language/translate.hpp"

namespace warpwise::cli {

std::string lower_case(std::string text);

// Whether it may stand in a C++ name.
bool is_name_character(char c);

// The line on which the name first stands as a whole word, or 0.
std::ptrdiff_t line_that_uses(const std::string& code, const std::string& name);

// C++ source with spaces for its comments, so every line keeps its number.
std::string without_comments(std::string text);

// The name between the quotes or brackets of an #include line, or "" for any other line.
std::string included_name(const std::string& line);

// The lines, without their line ends.
std::vector<std::string> split_lines(const std::string& text);

std::string replace_all(std::string text, const std::string& before, const std::string& after);

// The first lines, cut short if they are very long, and then how many were left out. Control
// characters, which could steer a terminal, become '?'.
std::string first_lines(const std::string& text, std::size_t most);

// 16 hexadecimal digits that are the same on every system. They tell texts apart, but hide nothing.
std::string fingerprint(const std::string& text);

// " Did you mean a or b?" for the names that are close to the word, or "" if none is.
std::string did_you_mean(const std::string& word, const std::vector<std::string>& names);

// The file without its byte order mark, or "" if it cannot be read.
std::string read_text(const std::string& path);

// An old file stays until the new one is whole. Throws std::runtime_error, with the cause.
void write_text(const std::string& path, const std::string& text);

// The environment variable, or "" if it is not set.
std::string environment(const char* name);

}  // namespace warpwise::cli
