// Builds an answer to an exercise and runs its cases. `check` and `grade` both end up here.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include <process/process.hpp>

#include "exercise/answer.hpp"
#include "exercise/exercise.hpp"

namespace warpwise::cli::exercises {

enum class Outcome {
  kPassed,
  kRefused,  // The file cannot be read, is not text, or uses what is forbidden.
  kDoesNotBuild,
  kWrong,    // A wrong result.
  kMistake,  // The simulator reported an error.
  kMissedGoal,
  kCrashed,  // Also an exit or an exception before the case was over.
  kOverLimit,
  kNotRun,  // After two cases that ran out of time, the rest are not tried.
};

// "passed", "does not build", ...
const char* outcome_text(Outcome outcome);

struct CaseResult {
  std::string name;
  std::string values;  // "n = 1025"
  double marks = 0;    // What it is worth. It earns all of them or none.
  Outcome outcome = Outcome::kNotRun;
  std::string report;              // Why it failed; warnings, if it passed.
  std::vector<std::string> goals;  // A line for each goal that was met.
  std::string output;              // The start of what the answer printed.
  std::string picture;             // The bytes of a PNG of got, want and difference, or "".
  std::string profile;             // Of the answer's launches, if Limits::keeps_profiles; or "".
  std::set<std::string> waivers;   // The tests of doubts.hpp that the solution fails too.
  double seconds = 0;              // Of the call. It means something only on a GPU.
  std::string cause;               // The kind of mistake, or the goal that was missed; or "".
  double cpu_seconds = 0;
  process::Limit exceeded = process::Limit::kNone;

  bool passed() const { return outcome == Outcome::kPassed; }
};

// Its texts hold whatever bytes the answer printed, so they need not be UTF-8.
struct Verdict {
  Outcome outcome = Outcome::kPassed;  // That of the first case that failed.
  std::string message;                 // Why no case could run, or the compiler's warnings.
  std::vector<CaseResult> cases;       // Always one for each case of the exercise.

  bool passed() const { return outcome == Outcome::kPassed; }
  bool ran_cases() const {
    return outcome != Outcome::kRefused && outcome != Outcome::kDoesNotBuild;
  }
  double earned() const;
  const CaseResult& fullest_case() const;  // The last of those that met the most goals.
  std::set<std::string> waivers() const;
};

class PrecompiledHeaders;

struct Limits {
  static constexpr std::size_t kMiB = 1 << 20;

  process::Limits build = {60, 600, 2048 * kMiB, 4 * kMiB, 256 * kMiB};
  process::Limits each_case = {10, 60, 1024 * kMiB, 16 * kMiB, 256 * kMiB};
  bool is_for_marks = false;  // Then a doubt about a result stands, unless the solution shares it.
  bool in_sandbox = false;
  bool keeps_profiles = false;
  double seconds_if_endless = 0;  // If not 0, the time limit of an answer that finishes no case.
  std::shared_ptr<const PrecompiledHeaders> precompiled;
};

Limits gpu_limits();

// With an nvcc, cases run on the GPU. There only results are judged, with no checks and no goals.
struct Device {
  std::optional<std::string> nvcc;
  int repeats = 1;  // CaseResult::seconds is the least of so many runs.
};

// Prints nothing, and several threads may call it. Whatever is wrong with the file is in the
// verdict; it throws only if the fault is the exercise's or the machine's. Messages name the file
// as it is given here. The checker is compiled on first use, and kept under build/.
Verdict judge(const Exercise& exercise, const std::string& file, const Limits& limits,
              std::uint32_t seed, const Device& device = {});

Verdict judge(const Exercise& exercise, const Answer& answer, const Limits& limits,
              std::uint32_t seed, const Device& device = {});

std::uint32_t random_seed();

// The value of --seed. Throws if it is not a number that fits.
std::uint32_t parse_seed(const std::string& text);

}  // namespace warpwise::cli::exercises
