// Most of an answer's compile time goes to its headers, and a class includes much the same ones.
// So `grade` compiles those once.
#pragma once

#include <future>
#include <set>
#include <string>
#include <vector>

#include "exercise/judge.hpp"

namespace warpwise::cli::exercises {

using Headers = std::set<std::string>;

// The library headers that an answer includes before any line that could change their meaning.
Headers leading_headers(const Exercise& exercise, const Answer& answer);

class PrecompiledHeaders {
 public:
  // Chooses the sets that enough of the answers start with. Each is compiled at its first use.
  PrecompiledHeaders(const Exercise& exercise, std::vector<Headers> answers, const Limits& limits);

  // A folder for `warpwise-cc --precompiled`, with no header that the answer lacks; or "".
  std::string folder_for(const Answer& answer) const;

 private:
  struct Choice {
    Headers headers;
    std::shared_future<std::string> folder;
  };

  const Exercise& exercise_;
  process::TemporaryFolder root_;
  std::vector<Choice> choices_;  // The largest first.
};

}  // namespace warpwise::cli::exercises
