#include "pinning.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "struct_copies.hpp"

namespace wwsim::cc {
namespace {

// Where two branches each end in a load, LLVM would make one load of them, volatile or not.
constexpr std::string_view kSeparator = "call void asm sideeffect \"// pinned\", \"~{memory}\"()";

// What follows "%5 = ".
std::string_view instruction_in(std::string_view line) {
  return starts_with(line, "  %") ? line.substr(line.find(" = ") + 3)
                                  : line.substr(std::min<std::size_t>(2, line.size()));
}

class Pinner {
 public:
  explicit Pinner(Ir& ir) : ir_(ir) {}

  bool run() {
    const std::vector<std::string> before = std::exchange(ir_.lines, {});
    for (const std::string& line : before) {
      // Literals and constexpr tables are no memory of the program's.
      if (starts_with(line, "@") && contains(line, " constant ") &&
          !contains(line, "externally_initialized")) {
        constants_.emplace(names_in(line, '@')[0]);
      }
      if (starts_with(line, "define ")) begin_function(line);
      starts_with(line, "  ") ? read_instruction(line) : ir_.lines.push_back(line);
    }
    return ir_.lines != before;
  }

 private:
  void begin_function(std::string_view line) {
    on_stack_.clear();
    const std::size_t open = line.find('(', line.find(" @"));
    for (const std::string_view parameter :
         split_fields(line.substr(open + 1, line.rfind(')') - open - 1))) {
      if (contains(parameter, " byval(") || contains(parameter, " sret("))
        on_stack_.emplace(names_in(parameter, '%').back());
    }
  }

  bool needs_no_pin(std::string_view pointer) const {
    const auto any_in = [](const std::vector<std::string_view>& names,
                           const std::set<std::string, std::less<>>& set) {
      return std::any_of(names.begin(), names.end(),
                         [&set](std::string_view name) { return set.count(name) != 0; });
    };
    return any_in(names_in(pointer, '%'), on_stack_) || any_in(names_in(pointer, '@'), constants_);
  }

  void read_instruction(const std::string& line) {
    const std::string_view instruction = instruction_in(line);
    const std::string_view opcode = instruction.substr(0, instruction.find(' '));
    if (opcode == "load" || opcode == "store")
      return pin(line, opcode.data() + opcode.size() - line.data());
    if (is_copy_or_fill(line)) return pin_copy_or_fill(line);
    const bool derives = opcode == "getelementptr" || opcode == "addrspacecast" ||
                         opcode == "phi" || opcode == "select";
    if (opcode == "alloca" || (derives && needs_no_pin(instruction)))
      on_stack_.emplace(names_in(line, '%')[0]);
    ir_.lines.push_back(line);
  }

  void pin(std::string line, std::size_t after_opcode) {
    const std::string_view keyword = " volatile";
    const std::string_view rest = std::string_view{line}.substr(after_opcode);
    const bool is_pinned = starts_with(rest, keyword);
    const bool needs_pin = !needs_no_pin(split_fields(rest).at(1));
    if (!is_pinned && needs_pin && !starts_with(rest, " atomic"))
      line.insert(after_opcode, keyword);
    if (is_pinned && !needs_pin && ir_.number(debug_node_of(line), "column") != kVolatileColumn)
      line.erase(after_opcode, keyword.size());
    ir_.lines.push_back(std::move(line));
  }

  void pin_copy_or_fill(std::string line) {
    const std::vector<std::string_view> arguments = copy_arguments_in(line);
    const bool is_fill = contains(line, "@llvm.memset");
    const bool needs_pin = !needs_no_pin(arguments[0]) || (!is_fill && !needs_no_pin(arguments[1]));
    const std::vector<std::string> pieces =
        needs_pin ? copy_in_pieces(ir_, line) : std::vector<std::string>();
    for (const std::string& piece : pieces) read_instruction(piece);
    if (!pieces.empty()) return;
    const std::size_t flag = arguments.back().data() - line.data();
    ir_.lines.push_back(
        line.replace(flag, arguments.back().size(), needs_pin ? "i1 true" : "i1 false"));
  }

  Ir& ir_;
  std::set<std::string, std::less<>> constants_;
  std::set<std::string, std::less<>> on_stack_;
};

}  // namespace

void mark_own_volatiles(Ir& ir) {
  for (std::string& line : ir.lines) {
    const std::string_view instruction = instruction_in(line);
    const bool is_volatile =
        starts_with(instruction, "load volatile") || starts_with(instruction, "store volatile") ||
        starts_with(instruction, "load atomic") || starts_with(instruction, "store atomic") ||
        (contains(instruction, " asm ") && contains(instruction, ".volatile"));
    if (is_volatile) line = with_column(ir, line, kVolatileColumn);
  }
}

bool pin_accesses(Ir& ir) { return Pinner(ir).run(); }

void separate_loads(Ir& ir) {
  for (std::string& line : ir.lines) {
    if (starts_with(instruction_in(line), "load volatile")) line.append("\n  ").append(kSeparator);
  }
}

void drop_separators(Ir& ir) {
  const auto separates = [](const std::string& line) { return contains(line, kSeparator); };
  ir.lines.erase(std::remove_if(ir.lines.begin(), ir.lines.end(), separates), ir.lines.end());
}

}  // namespace wwsim::cc
