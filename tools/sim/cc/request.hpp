// What one call of warpwise-cc is asked to do, read from nvcc's flags or from a host compiler's.
#pragma once

#include <string>
#include <vector>

namespace wwsim::cc {

using Words = std::vector<std::string>;

Words operator+(Words words, const Words& more);
bool has_flag(const Words& flags, const char* start);

// What __CUDA_ARCH__ is on the model GPU.
constexpr int kModelArchitecture = 900;

enum class Goal {
  kProgram,
  kObjects,
  kDeviceLink,
  kLibrary,
  kPreprocess,
  kPrecompile,
  kHelp,
  kVersion,
  kClangPath
};

struct Request {
  Goal goal = Goal::kProgram;
  std::string compiler;  // Empty means the one that built the simulator.
  Words sources;
  std::string output;
  std::string toolkit;   // Under `warpwise exec`, the folder whose nvcc this is.
  std::string language;  // From -x.
  // A folder of headers, compiled under the same flags. One file of a program may use it.
  std::string precompiled;

  Words preprocessor_flags;
  Words dependency_flags;  // Those that write a Makefile rule.
  Words compiler_flags;    // For preprocessing and linking too.
  Words linker_inputs;     // Objects, libraries and linker flags, in order.

  std::string standard = "-std=gnu++17";
  int architecture = 0;  // As __CUDA_ARCH__ gives it; 0 if no flag names one.
  int oldest_architecture = kModelArchitecture;
  bool checks = true;
  bool is_for_debugger = false;
  bool relaxes_constexpr = false;
  bool has_fast_math = false;
  bool links_device_code = false;
  bool links_cublas = false;
  bool verbose = false;
  bool run = false;
  Words run_arguments;
};

// Both throw std::runtime_error for flags that make no sense.
Request read_nvcc_flags(const Words& words);

// For CMake's compiler launcher: `[--no-checks|--debugger] COMPILER FLAGS... -o OBJECT -c SOURCE`.
Request read_wrapped_command(const Words& words);

}  // namespace wwsim::cc
