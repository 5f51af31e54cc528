#include "struct_copies.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace wwsim::cc {
namespace {

constexpr std::size_t kWidestPiece = 16;
constexpr std::size_t kLongestCopyInPieces = 256;

// A call's argument such as `ptr noundef align 4 dereferenceable(8) %5`.
struct Pointer {
  std::string typed_value;
  std::size_t alignment = 1;

  explicit Pointer(std::string_view argument) {
    const std::size_t align = argument.find(" align ");
    if (align != std::string_view::npos)
      alignment = std::strtoul(&argument[align + 7], nullptr, 10);
    std::size_t value = std::min(argument.find(" %"), argument.find(" @"));
    for (const char* constant :
         {" getelementptr", " addrspacecast", " inttoptr", " null", " undef", " poison"})
      value = std::min(value, argument.find(constant));
    const std::size_t type = starts_with(argument, "ptr addrspace(") ? argument.find(')') + 1 : 3;
    typed_value = std::string(argument.substr(0, type)).append(argument.substr(value));
  }

  std::string type() const {
    return typed_value.substr(
        0, starts_with(typed_value, "ptr addrspace(") ? typed_value.find(')') + 1 : 3);
  }
};

// Names from earlier rounds may still be there.
std::string new_piece_name() {
  static std::size_t pieces = 0;
  return "%piece." + std::to_string(++pieces) + ".part";
}

// The typed value of the address. Adds the line that computes it.
std::string offset_by(const Pointer& pointer, std::size_t bytes, std::vector<std::string>& lines) {
  if (bytes == 0) return pointer.typed_value;
  const std::string name = new_piece_name();
  lines.push_back("  " + name + " = getelementptr inbounds i8, " + pointer.typed_value + ", i64 " +
                  std::to_string(bytes));
  return pointer.type() + " " + name;
}

std::size_t widest_piece_of(const std::vector<std::string_view>& arguments) {
  const bool is_fill = !starts_with(arguments[1], "ptr");
  return std::min({Pointer(arguments[0]).alignment, Pointer(arguments[is_fill ? 0 : 1]).alignment,
                   kWidestPiece});
}

bool moves_vectors(std::string_view line) {
  if (!is_copy_or_fill(line)) return false;
  const std::vector<std::string_view> arguments = copy_arguments_in(line);
  const bool is_volatile = arguments.back() != "i1 false";
  return !is_volatile && widest_piece_of(arguments) == kWidestPiece;
}

}  // namespace

bool is_copy_or_fill(std::string_view line) {
  return starts_with(line, "  ") && contains(line, "call void @llvm.mem");
}

std::vector<std::string_view> copy_arguments_in(std::string_view line) {
  const std::size_t open = line.find('(');
  return split_fields(line.substr(open + 1, line.rfind(')') - open - 1));
}

std::vector<std::string> copy_in_pieces(Ir& ir, const std::string& line) {
  const std::vector<std::string_view> arguments = copy_arguments_in(line);
  const bool is_fill = contains(line, "@llvm.memset");
  const std::size_t bytes = std::strtoul(&arguments[2][arguments[2].rfind(' ')], nullptr, 10);
  if (bytes > kLongestCopyInPieces || (is_fill && arguments[1] != "i8 0")) return {};

  const Pointer to(arguments[0]);
  const Pointer from(arguments[is_fill ? 0 : 1]);
  const int node = debug_node_of(line);
  std::string location = node == kNoNode ? "" : ", !dbg !" + std::to_string(node);
  std::vector<std::string> lines;
  std::vector<std::string> stores;
  for (std::size_t done = 0, piece = widest_piece_of(arguments); done < bytes; done += piece) {
    while (piece > bytes - done) piece /= 2;
    const std::string type = piece == kWidestPiece ? "<4 x i32>" : "i" + std::to_string(8 * piece);
    const std::string tail = ", align " + std::to_string(piece) + location;
    const std::string value = is_fill ? "zeroinitializer" : new_piece_name();
    if (!is_fill) {
      const std::string address = offset_by(from, done, lines);
      lines.push_back("  " + value + " = load " + type + ", " + address + tail);
    }
    stores.push_back("  store " + type + " " + value + ", " + offset_by(to, done, lines) + tail);
    if (done == 0 && piece < bytes) location = with_column(ir, location, kRestOfCopyColumn);
  }
  lines.insert(lines.end(), stores.begin(), stores.end());
  return lines;
}

void split_vector_copies(Ir& ir) {
  for (const std::string& line : std::exchange(ir.lines, {})) {
    const std::vector<std::string> pieces =
        moves_vectors(line) ? copy_in_pieces(ir, line) : std::vector<std::string>();
    ir.lines.insert(ir.lines.end(), pieces.begin(), pieces.end());
    if (pieces.empty()) ir.lines.push_back(line);
  }
}

}  // namespace wwsim::cc
