// For matrix_market.cpp: reads a text file line by line, and splits each line into words.
#pragma once

#include <algorithm>
#include <cerrno>
#include <cstddef>
#include <cstdio>
#include <cstring>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace sparse {

using Words = std::vector<std::string_view>;

inline bool starts_with(std::string_view text, std::string_view start) {
  return text.substr(0, start.size()) == start;
}

inline void split(std::string_view line, Words& words) {
  const auto is_space = [](char c) { return c == ' ' || c == '\t'; };
  words.clear();
  for (std::size_t i = 0; i < line.size(); ++i) {
    const std::size_t first = i;
    while (i < line.size() && !is_space(line[i])) ++i;
    if (i > first) words.push_back(line.substr(first, i - first));
  }
}

// Says what to do with a file that begins with these bytes, or gives "" if it is plain text.
inline std::string advice_on_packing(std::string_view start) {
  const auto unpack = [](const std::string& kind, const std::string& command) {
    return "this is " + kind + ". Unpack it (" + command + "), and give the .mtx file from it";
  };
  const auto compressed = [&](const std::string& tool) {
    return unpack("compressed with " + tool, "tar -xf for a .tar name, or else " + tool + " -d");
  };
  constexpr std::size_t kTarMark = 257;
  if (starts_with(start, "\x1f\x8b")) return compressed("gzip");
  if (starts_with(start, "BZh")) return compressed("bzip2");
  if (starts_with(start, "\xfd\x37zXZ")) return compressed("xz");
  if (starts_with(start, "\x28\xb5\x2f\xfd")) return compressed("zstd");
  if (starts_with(start, "PK\x03\x04")) return unpack("a zip archive", "unzip");
  if (starts_with(start, "7z\xbc\xaf")) return unpack("a 7z archive", "7z x");
  if (start.size() > kTarMark && starts_with(start.substr(kTarMark), "ustar")) {
    return unpack("a tar archive", "tar -xf");
  }
  if (starts_with(start, "\xff\xfe") || starts_with(start, "\xfe\xff")) {
    return "this text is saved as UTF-16. Save it as UTF-8";
  }
  if (starts_with(start, "MATLAB")) return "this is a MATLAB file. Get its Matrix Market form";
  if (starts_with(start, "version https://git-lfs")) {
    return "this is only a Git LFS pointer. Get the real file with git lfs pull";
  }
  if (start.substr(0, kTarMark).find('\0') != std::string_view::npos) {
    return "this is a binary file, and a Matrix Market file is text";
  }
  return "";
}

// Reads a file in chunks, so that a mistake near the start of a huge file is reported at once.
class Lines {
 public:
  explicit Lines(const std::string& path) : path_(path), file_(std::fopen(path.c_str(), "rb")) {
    if (!file_) refuse_to_read();
    read_chunk();
    const std::string advice = advice_on_packing(text_);
    if (!advice.empty()) refuse(advice);
    constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
    if (starts_with(text_, kByteOrderMark)) place_ = kByteOrderMark.size();
  }

  // Goes to the next line that is not blank. Returns false at the end of the file.
  bool next() {
    do {
      if (text_.size() - place_ <= kLongestLine) read_chunk();
      if (place_ == text_.size()) return false;
      ++number_;
      std::size_t end = place_;
      while (end < text_.size() && text_[end] != '\n' && text_[end] != '\r') ++end;
      if (end - place_ >= kLongestLine) refuse("this line is longer than the limit of 1 MB");
      split(std::string_view(text_).substr(place_, end - place_), words_);
      has_line_end_ = end < text_.size();
      place_ = std::min(text_.size(), end + (text_.compare(end, 2, "\r\n") == 0 ? 2 : 1));
    } while (words_.empty());
    return true;
  }

  const Words& words() const { return words_; }
  bool is_comment() const { return words_[0][0] == '%' || words_[0][0] == '#'; }
  bool has_line_end() const { return has_line_end_; }

  [[noreturn]] void refuse(const std::string& problem) const {
    const std::string line = number_ > 0 ? ", line " + std::to_string(number_) : "";
    throw std::runtime_error(path_ + line + ": " + problem);
  }

 private:
  static constexpr std::size_t kLongestLine = 1'000'000, kChunk = 4 * kLongestLine;
  struct Close {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };

  [[noreturn]] void refuse_to_read() const {
    const std::string reason = std::strerror(errno);
    refuse("cannot read it: " + reason);
  }

  void read_chunk() {
    if (std::feof(file_.get())) return;
    text_.erase(0, std::exchange(place_, 0));
    const std::size_t kept = text_.size();
    text_.resize(kept + kChunk);
    text_.resize(kept + std::fread(&text_[kept], 1, kChunk, file_.get()));
    if (std::ferror(file_.get())) refuse_to_read();
  }

  std::string path_, text_;
  std::unique_ptr<std::FILE, Close> file_;
  std::size_t place_ = 0;
  long long number_ = 0;
  Words words_;
  bool has_line_end_ = true;
};

}  // namespace sparse
