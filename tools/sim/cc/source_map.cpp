#include "source_map.hpp"

#include <filesystem>
#include <iomanip>
#include <set>
#include <sstream>

#include "own_files.hpp"
#include "pinning.hpp"
#include "ptx/module.hpp"
#include "struct_copies.hpp"

namespace wwsim::cc {
namespace {

class SourceMap {
 public:
  explicit SourceMap(const Ir& ir) : ir_(ir) {}

  std::string text() const { return file_list_.str() + entries_.str(); }

  void add_location(int node) {
    const int column = ir_.number(node, "column");
    unsigned flags = column == kVolatileColumn     ? ptx::Location::kVolatile
                     : column == kRestOfCopyColumn ? ptx::Location::kRestOfCopy
                                                   : 0U;
    std::string places;
    for (int caller = node; caller != kNoNode; caller = ir_.reference(caller, "inlinedAt")) {
      const File& file = file_of(ir_.reference(caller, "scope"));
      const int line = ir_.number(caller, "line");
      if (places.empty() && file.is_cccl) flags |= ptx::Location::kInLibrary;
      if (file.is_own && line != 0)
        places += " " + std::to_string(file.number) + " " + std::to_string(line);
    }
    entries_ << ".wwsim_location " << node << " " << flags << places << "\n";
  }

  // `node` describes a function or a variable.
  void add_name(std::string_view symbol, int node, const char* marks) {
    const std::string name = ir_.string(node, "name");
    if (name.empty()) return;
    const std::size_t open = starts_with(name, "operator") ? std::string::npos : name.find('<');
    const int file = file_of(node).number;
    entries_ << ".wwsim_name " << std::quoted(symbol.substr(1)) << " "
             << std::quoted(name.substr(0, open)) << " "
             << std::quoted(open == std::string::npos
                                ? ""
                                : template_arguments(
                                      node, name.substr(open + 1, name.rfind('>') - open - 1)))
             << " " << file << " " << ir_.number(node, "line") << marks << "\n";
  }

 private:
  struct File {
    int number;
    bool is_own;
    bool is_cccl;
  };

  const File& file_of(int scope) {
    const int node = ir_.reference(scope, "file");
    const auto known = files_.find(node);
    if (known != files_.end()) return known->second;
    const std::string path = ir_.path_of(scope);
    file_list_ << ".wwsim_file " << std::quoted(path) << "\n";
    const auto number = static_cast<int>(files_.size());
    // Races in CCCL are not reported, so no other code may pass for it. A name that comes from
    // #line has no checksum.
    const std::filesystem::path whole = is_absolute(path) ? path : "/" + path;
    const bool is_cccl = !ir_.string(node, "checksum").empty() &&
                         is_cccl_file(whole.lexically_normal().generic_string());
    return files_[node] = {number, is_own_file("/" + path), is_cccl};
  }

  // As the kernel's own code would write it.
  std::string_view without_own_namespace(int node, std::string_view argument) const {
    const std::string start = namespaces_of(ir_.reference(node, "scope"));
    return starts_with(argument, start) ? argument.substr(start.size()) : argument;
  }

  std::string namespaces_of(int scope) const {
    const std::string name = ir_.string(scope, "name");
    return name.empty() ? "" : namespaces_of(ir_.reference(scope, "scope")) + name + "::";
  }

  // "T = float, N = 4", from "float, 4".
  std::string template_arguments(int node, const std::string& list) const {
    const std::vector<int> parameters = ir_.list(ir_.reference(node, "templateParams"));
    std::string text;
    std::size_t index = 0;
    for (const std::string_view argument : split_fields(list)) {
      const std::string name =
          index < parameters.size() ? ir_.string(parameters[index], "name") : "";
      text.append(index++ == 0 ? "" : ", ")
          .append(name.empty() ? "" : name + " = ")
          .append(without_own_namespace(node, argument));
    }
    return text;
  }

  const Ir& ir_;
  std::map<int, File> files_;
  std::ostringstream file_list_;
  std::ostringstream entries_;
};

// A struct that is passed by value has the same mark.
bool has_restrict(std::string_view definition) {
  const std::size_t open = definition.find('(', definition.find(" @"));
  for (const std::string_view parameter :
       split_fields(definition.substr(open + 1, definition.rfind(')') - open - 1))) {
    if (contains(parameter, " noalias ") && !contains(parameter, " byval(")) return true;
  }
  return false;
}

}  // namespace

std::string make_source_map(Ir& ir) {
  const std::string_view managed = ", section \"managed\"";
  const std::string_view call_labels = "DIFlagAllCallsDescribed";
  SourceMap map(ir);
  std::set<int> locations;
  for (std::string& line : ir.lines) {
    const int node = debug_node_of(line);
    if (node == kNoNode) continue;
    if (starts_with(line, "define "))
      map.add_name(names_in(line, '@')[0], node, has_restrict(line) ? " restrict" : "");
    if (starts_with(line, "@"))
      map.add_name(names_in(line, '@')[0], ir.reference(node, "var"),
                   contains(line, managed) ? " managed" : "");
    if (starts_with(line, "@") && contains(line, managed))
      line.erase(line.find(managed), managed.size());
    if (starts_with(line, "  ") && ir.number(node, "line") != 0) locations.insert(node);
  }
  for (const int node : locations) map.add_location(node);

  for (auto& [node, text] : ir.nodes) {
    // A function's first instructions have the line of its scope, which would pass for a number.
    if (contains(text, "scopeLine: ")) text = ir.with_field(node, "scopeLine", "0");
    if (contains(text, "emissionKind: "))
      text = ir.with_field(node, "emissionKind", "DebugDirectivesOnly");
    // DWARF 5 served only for the checksums. It would put labels in the middle of calls.
    if (contains(text, call_labels)) text.replace(text.find(call_labels), call_labels.size(), "0");
    if (contains(text, "!\"Dwarf Version\", i32 5")) text[text.rfind('5')] = '2';
    if (locations.count(node) != 0) text = ir.with_field(node, "line", std::to_string(node));
  }
  return map.text();
}

}  // namespace wwsim::cc
