#include "ir_text.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <sstream>

#include "system/files.hpp"

namespace wwsim::cc {
namespace {

int number_at(std::string_view text, int otherwise, int base = 10) {
  std::from_chars(text.data(), text.data() + text.size(), otherwise, base);
  return otherwise;
}

std::string_view between_brackets(std::string_view text) {
  const std::size_t open = text.find_first_of("({");
  return open == std::string_view::npos ? "" : text.substr(open + 1, text.size() - open - 2);
}

}  // namespace

bool starts_with(std::string_view text, std::string_view start) {
  return text.substr(0, start.size()) == start;
}
bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

std::vector<std::string_view> split_fields(std::string_view text) {
  std::vector<std::string_view> fields;
  const char* start = text.data();
  const char* const end = start + text.size();
  int depth = 0;
  bool in_quotes = false;
  for (const char* at = start; at < end; ++at) {
    if (*at == '"') in_quotes = !in_quotes;
    if (in_quotes) continue;
    if (*at == '(' || *at == '[' || *at == '{' || *at == '<') ++depth;
    if (*at == ')' || *at == ']' || *at == '}' || *at == '>') --depth;
    if (*at != ',' || depth != 0) continue;
    fields.emplace_back(start, at - start);
    start = std::min(at + 2, end);
  }
  fields.emplace_back(start, end - start);
  return fields;
}

std::vector<std::string_view> names_in(std::string_view text, char sign) {
  std::vector<std::string_view> names;
  for (std::size_t start = text.find(sign); start < text.size();
       start = text.find(sign, start + 1)) {
    const bool is_quoted = text.substr(start + 1, 1) == "\"";
    const std::size_t end =
        is_quoted ? text.find('"', start + 2) + 1 : text.find_first_of(" ,()]}>", start);
    names.push_back(text.substr(start, end - start));
  }
  return names;
}

int debug_node_of(std::string_view line) {
  const std::string_view mark = "!dbg !";
  const std::size_t at = line.rfind(mark);
  return at == std::string_view::npos ? kNoNode : number_at(line.substr(at + mark.size()), kNoNode);
}

// Clang 19 changed it from a call to a record.
Declaration declaration_in(std::string_view line) {
  if (!starts_with(line, "    #dbg_declare(") &&
      !starts_with(line, "  call void @llvm.dbg.declare("))
    return {};
  const std::vector<std::string_view> addresses = names_in(line, '%');
  if (addresses.empty()) return {};
  return {addresses[0], number_at(names_in(line, '!').at(0).substr(1), kNoNode)};
}

Ir::Ir(const std::string& text) {
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) {
    const int node =
        starts_with(line, "!") ? number_at(std::string_view{line}.substr(1), kNoNode) : kNoNode;
    if (node != kNoNode) {
      nodes.emplace_hint(nodes.end(), node, line.substr(line.find("= ") + 2));
    } else {
      lines.push_back(std::move(line));
    }
  }
}

std::string Ir::text() const {
  std::string whole;
  for (const std::string& line : lines) whole.append(line).push_back('\n');
  for (const auto& [number, node] : nodes)
    whole.append("!" + std::to_string(number) + " = ").append(node).push_back('\n');
  return whole;
}

std::vector<std::string_view> Ir::fields(int node) const {
  const auto found = nodes.find(node);
  if (found == nodes.end()) return {};
  return split_fields(between_brackets(found->second));
}

std::string_view Ir::field(int node, std::string_view name) const {
  for (const std::string_view one : fields(node)) {
    if (starts_with(one, name) && one.substr(name.size(), 2) == ": ")
      return one.substr(name.size() + 2);
  }
  return "";
}

int Ir::reference(int node, std::string_view name) const {
  const std::string_view value = field(node, name);
  return starts_with(value, "!") ? number_at(value.substr(1), kNoNode) : kNoNode;
}

int Ir::number(int node, std::string_view name) const { return number_at(field(node, name), 0); }

// Any odd byte is written as a backslash and two hexadecimal digits.
std::string Ir::string(int node, std::string_view name) const {
  const std::string_view quoted = field(node, name);
  std::string text;
  for (std::size_t i = 1; i + 1 < quoted.size(); ++i) {
    if (quoted[i] != '\\' || quoted[++i] == '\\') {
      text += quoted[i];
    } else {
      text += static_cast<char>(number_at(quoted.substr(i++, 2), '?', 16));
    }
  }
  return text;
}

std::vector<int> Ir::list(int node) const {
  std::vector<int> members;
  const auto found = nodes.find(node);
  if (found == nodes.end()) return members;
  for (const std::string_view name : names_in(between_brackets(found->second), '!'))
    members.push_back(number_at(name.substr(1), kNoNode));
  return members;
}

std::string Ir::path_of(int node) const {
  return with_forward_slashes(string(reference(node, "file"), "filename"));
}

std::string Ir::with_field(int node, std::string_view name, const std::string& value) const {
  std::string text = nodes.at(node);
  const std::string_view old = field(node, name);
  if (old.empty()) return text.insert(text.find('(') + 1, std::string(name) + ": " + value + ", ");
  return text.replace(old.data() - nodes.at(node).data(), old.size(), value);
}

int Ir::add_node(const std::string& text) {
  const int number = nodes.empty() ? 0 : nodes.rbegin()->first + 1;
  nodes[number] = text;
  return number;
}

std::string with_column(Ir& ir, std::string line, int column) {
  const int node = debug_node_of(line);
  if (node == kNoNode) return line;
  const std::string old = "!dbg !" + std::to_string(node);
  const int copy = ir.add_node(ir.with_field(node, "column", std::to_string(column)));
  return line.replace(line.rfind(old), old.size(), "!dbg !" + std::to_string(copy));
}

}  // namespace wwsim::cc
