// LLVM's IR, as the lines of text that Clang prints. That form changes far less between releases
// than LLVM's C++ interface does.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace wwsim::cc {

constexpr int kNoNode = -1;

bool starts_with(std::string_view text, std::string_view start);
bool contains(std::string_view text, std::string_view part);

// Splits at the commas that are outside all brackets and quotes.
std::vector<std::string_view> split_fields(std::string_view text);

// The names that start with `sign`, such as %5 or @table, with that sign.
std::vector<std::string_view> names_in(std::string_view text, char sign);

// The node after `!dbg` in a line.
int debug_node_of(std::string_view line);

// What a line says of where a variable of the source lies. For other lines, it is "" and kNoNode.
struct Declaration {
  std::string_view address;
  int variable = kNoNode;
};
Declaration declaration_in(std::string_view line);

class Ir {
 public:
  explicit Ir(const std::string& text);

  std::string text() const;

  // All but the numbered nodes of metadata.
  std::vector<std::string> lines;
  std::map<int, std::string> nodes;

  // These give "" or kNoNode if there is no such node or field.
  std::vector<std::string_view> fields(int node) const;
  std::string_view field(int node, std::string_view name) const;
  int reference(int node, std::string_view name) const;
  int number(int node, std::string_view name) const;
  std::string string(int node, std::string_view name) const;
  std::vector<int> list(int node) const;

  // Of a scope or a variable.
  std::string path_of(int node) const;

  // A copy of a node, in which a field has another value.
  std::string with_field(int node, std::string_view name, const std::string& value) const;
  int add_node(const std::string& text);
};

// The line with another column in its debug location. Such a mark survives inlining.
std::string with_column(Ir& ir, std::string line, int column);

}  // namespace wwsim::cc
