// Compiles an answer, and links it with the exercise's checker and the harness.
#pragma once

#include <string>

#include "exercise/judge.hpp"

namespace warpwise::cli::exercises {

#ifdef _WIN32
constexpr const char* kObjectEnding = ".obj";
#else
constexpr const char* kObjectEnding = ".o";
#endif

constexpr std::size_t kLogLines = 40;

process::Arguments with(process::Arguments words, const process::Arguments& more);

struct Built {
  std::string program;  // "" if the answer does not build.
  std::string log;
  std::string scratch;  // It was compiled here, so here its reports find their lines.
};

// For a TemporaryFolder. It lies under build/, since /tmp may not let programs run.
std::string scratch_prefix();

// Throws if the checker does not compile.
Built build_answer(const Exercise& exercise, const Answer& answer, const std::string& folder,
                   const Limits& limits, const Device& device);

// Compiles a text of #include lines into the folder, for PrecompiledHeaders. False if it cannot.
bool precompile(const Exercise& exercise, const std::string& includes, const std::string& folder,
                const Limits& limits);

}  // namespace warpwise::cli::exercises
