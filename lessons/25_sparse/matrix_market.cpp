#include "matrix_market.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstddef>
#include <cstdlib>
#include <initializer_list>
#include <string_view>
#include <utility>

#include "entries.hpp"
#include "text_lines.hpp"

namespace sparse {
namespace {

using namespace std::string_view_literals;
using std::to_string;

std::string lower_case(std::string_view word) {
  std::string text(word);
  for (char& c : text) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return text;
}

// For a message. The word is shortened, and has no bytes that would confuse a terminal.
std::string in_quotes(std::string_view word) {
  constexpr std::size_t kLongest = 30;
  std::string text(word.substr(0, kLongest));
  for (char& c : text) c = c >= ' ' && c <= '~' ? c : '?';
  return "'" + text + (word.size() > kLongest ? "...'" : "'");
}

class Reader {
 public:
  explicit Reader(const std::string& path) : lines_(path) {}

  MatrixFile read() && {
    read_banner();
    bool has_line = read_sizes();
    for (long long done = 0; done < promised_; ++done) {
      if (!has_line) refuse_as_cut("after " + to_string(done) + " of its " + promise());
      read_entry();
      has_line = next_data();
    }
    if (has_line) lines_.refuse("the file goes on after its " + promise() + ". Correct its sizes");
    if (has_unused_values_) file_.notes.emplace_back("it is a pattern, so its values are not used");
    if (!lines_.has_line_end()) {
      file_.notes.emplace_back("its last line has no line end, so check that it is not truncated");
    }
    store_entries(std::move(entries_), file_);
    return std::move(file_);
  }

 private:
  std::string promise() const { return to_string(promised_) + " entries"; }

  [[noreturn]] void refuse_as_cut(const std::string& where) const {
    lines_.refuse("the file ends " + where + ". It is truncated: download or copy it again");
  }

  [[noreturn]] void refuse_entry(const std::string& problem) const {
    if (!lines_.has_line_end()) {
      lines_.refuse(problem + ". This last line has no line end, so the file may be truncated");
    }
    lines_.refuse(problem);
  }

  bool next_data() {
    while (lines_.next()) {
      if (!lines_.is_comment()) return true;
    }
    return false;
  }

  std::string one_of(std::string_view word, std::initializer_list<std::string_view> choices) const {
    std::string lower = lower_case(word), list;
    for (const std::string_view choice : choices) {
      if (lower == choice) return lower;
      list += " " + std::string(choice);
    }
    lines_.refuse("the banner has " + in_quotes(word) + " where it needs one of:" + list);
  }

  void read_banner() {
    if (!lines_.next()) lines_.refuse("the file is empty");
    std::string banner;
    for (const std::string_view word : lines_.words()) banner += lower_case(word) + " ";
    Words words;
    split(std::string_view(banner).substr(banner.find_first_not_of('%')), words);
    if (words.size() < 4 || words[0] != "matrixmarket") {
      lines_.refuse("a Matrix Market file begins with a banner such as '%%MatrixMarket matrix "
                    "coordinate real general', and then a line with the numbers of rows, columns "
                    "and entries. Add them, or get the matrix in that format");
    }
    if (words[3] == "complex") {
      lines_.refuse("the values are complex, and this program multiplies real numbers. Choose a "
                    "real matrix, or change 'complex' to 'pattern' to use only the positions");
    }
    one_of(words[1], {"matrix"});
    is_array_ = one_of(words[2], {"coordinate", "array"}) == "array";
    is_pattern_ =
        one_of(words[3], {"real", "double", "integer", "unsigned-integer", "pattern"}) == "pattern";
    if (is_array_ && is_pattern_) lines_.refuse("an array has values, so it cannot be a pattern");
    const std::string symmetry = one_of(words.size() > 4 ? words[4] : "general"sv,
                                        {"general", "symmetric", "skew-symmetric", "hermitian"});
    mirror_ = symmetry == "general" ? 0 : symmetry == "skew-symmetric" ? -1 : 1;
  }

  int whole_number(std::string_view word, int least, int most, const char* what) const {
    const char* end = word.data() + word.size();
    int number = 0;
    const auto [stop, error] = std::from_chars(word.data() + (word[0] == '+'), end, number);
    if (stop == end && error == std::errc() && number >= least && number <= most) return number;
    const bool is_zero = stop == end && error == std::errc() && number == 0;
    lines_.refuse(std::string(what) + " is " + in_quotes(word) + ", and must be a whole number " +
                  "from " + to_string(least) + " to " + to_string(most) +
                  (is_zero ? ". This format counts from 1: add 1 to every index" : ""));
  }

  double real_number(std::string_view word) {
    // Fortran writes 1.5D+02, and leaves out the letter in 1.5+102.
    digits_.clear();
    for (const char c : word) {
      const char before = digits_.empty() ? ' ' : digits_.back();
      const bool follows_number = before == '.' || (before >= '0' && before <= '9');
      if ((c == '+' || c == '-') && follows_number) digits_ += 'e';
      digits_ += c == 'd' || c == 'D' ? 'e' : c;
    }
    char* stop = nullptr;
    const double value = std::strtod(digits_.c_str(), &stop);
    if (stop != digits_.c_str() + digits_.size() || digits_.find_first_of("xX") != digits_.npos) {
      refuse_entry(in_quotes(word) + " is not a number such as -1.5e3");
    }
    if (!std::isfinite(value)) {
      lines_.refuse("the value " + in_quotes(word) + " is not a finite double, so no result " +
                    "could be checked. Replace it");
    }
    return value;
  }

  // Returns whether there is a line after the sizes.
  bool read_sizes() {
    std::string comment;
    while (true) {
      if (!lines_.next()) refuse_as_cut("before the line with its sizes");
      if (!lines_.is_comment()) break;
      comment.clear();
      for (const std::string_view word : lines_.words()) comment += std::string(word) + " ";
    }
    // Some collections put a comment sign before the sizes of a pattern.
    Words sizes;
    split(
        std::string_view(comment).substr(std::min(comment.find_first_not_of("%#"), comment.size())),
        sizes);
    const bool in_comment = is_pattern_ && lines_.words().size() == 2 && sizes.size() == 3 &&
                            comment.find_first_not_of("%# 0123456789") == comment.npos;
    set_sizes(in_comment ? sizes : lines_.words());
    return in_comment || next_data();
  }

  void set_sizes(const Words& words) {
    if (words.size() != (is_array_ ? 2 : 3)) {
      if (!lines_.has_line_end()) refuse_as_cut("inside the line with its sizes");
      lines_.refuse(
          std::string("before the first entry, there must be a line with the numbers of ") +
          (is_array_ ? "rows and columns" : "rows, columns and entries"));
    }
    Matrix& a = file_.matrix;
    a.height = whole_number(words[0], 0, kLongestSide, "the number of rows");
    a.width = whole_number(words[1], 0, kLongestSide, "the number of columns");
    if (mirror_ != 0 && a.height != a.width) {
      lines_.refuse("only a square matrix can have a symmetry. Change the banner to 'general'");
    }
    const long long height = a.height;
    if (is_array_) {
      promised_ = mirror_ == 0 ? height * a.width : height * (height + mirror_) / 2;
      next_ = {first_row_of(0), 0, 0};
    } else {
      promised_ = whole_number(words[2], 0, kMostEntries, "the number of entries");
    }
    require_room(mirror_ == 0 ? promised_ : 2 * promised_ - height);
  }

  void require_room(long long entries) const {
    if (entries <= kMostEntries) return;
    lines_.refuse("the whole matrix has at least " + to_string(entries) +
                  " entries, and the limit is " + to_string(kMostEntries));
  }

  // An array lists column after column. With a symmetry, it lists only the lower triangle.
  int first_row_of(int column) const { return mirror_ == 0 ? 0 : column + (mirror_ < 0); }

  void read_entry() {
    const Words& words = lines_.words();
    const Matrix& a = file_.matrix;
    if (is_array_) {
      if (words.size() != 1) refuse_entry("a line of an array must have one value");
      next_.value = real_number(words[0]);
      if (next_.value != 0) add(next_);
      if (++next_.row == a.height) next_.row = first_row_of(++next_.column);
      return;
    }
    if (is_pattern_ && words.size() < 2) refuse_entry("an entry needs a row and a column");
    if (!is_pattern_ && words.size() != 3) {
      const bool may_be_pattern = words.size() == 2 && entries_.empty();
      refuse_entry(std::string("an entry must be a row, a column and one value") +
                   (may_be_pattern ? ". If none has a value, put 'pattern' in the banner" : ""));
    }
    has_unused_values_ |= is_pattern_ && words.size() > 2;
    add({whole_number(words[0], 1, a.height, "the row") - 1,
         whole_number(words[1], 1, a.width, "the column") - 1,
         is_pattern_ ? 1 : real_number(words[2])});
  }

  void add(Entry entry) {
    entries_.push_back(entry);
    if (mirror_ != 0 && entry.row != entry.column) {
      entries_.push_back({entry.column, entry.row, mirror_ * entry.value});
    } else if (mirror_ < 0 && entry.value != 0) {
      lines_.refuse("a skew-symmetric matrix must have only zeros on its diagonal");
    }
    require_room(static_cast<long long>(entries_.size()));
  }

  Lines lines_;
  bool is_array_ = false, is_pattern_ = false, has_unused_values_ = false;
  int mirror_ = 0;  // Each entry also stands for its mirror image, times this.
  long long promised_ = 0;
  Entry next_ = {};  // In an array.
  std::string digits_;
  std::vector<Entry> entries_;
  MatrixFile file_;
};

}  // namespace

MatrixFile read_matrix_market(const std::string& path) { return Reader(path).read(); }

}  // namespace sparse
