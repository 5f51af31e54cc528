// warpwise-cc takes nvcc's place, and builds CUDA programs that run on the CPU.
#include <cstdio>
#include <filesystem>
#include <stdexcept>

#include <process/process.hpp>

#include "as_nvcc.hpp"
#include "clang.hpp"
#include "compiler.hpp"
#include "request.hpp"

namespace wwsim::cc {
namespace {

namespace fs = std::filesystem;

constexpr const char* kHelp = R"(usage: warpwise-cc [nvcc's flags] FILES -o PROGRAM

Builds CUDA source for the warpwise simulator, which runs it on the CPU.
It takes nvcc's usual flags, so `make NVCC=warpwise-cc` works too.

  -c, -dc        compile to objects, and do not link
  -I, -D, -l, -L as for any compiler
  -g -G          build for gdb, for the host's code; for kernels, use warpwise debug
  -arch=sm_75    set __CUDA_ARCH__ (900 by default)
  -ccbin CXX     use this compiler for .cpp and .c files, and to link
  --print-clang  show which Clang compiles .cu files; WARPWISE_CLANG names another
  --no-checks    build without the simulator's checks
  -v             show the compilers' commands
)";

std::string output_or(const Request& request, const std::string& otherwise) {
  return request.output.empty() ? otherwise : request.output;
}

void require_sane(const Request& request) {
  if (request.sources.empty() && request.linker_inputs.empty()) {
    throw std::runtime_error("no input files: try --help");
  }
  if (request.goal == Goal::kObjects && request.sources.size() > 1 && !request.output.empty()) {
    throw std::runtime_error("-o with -c takes one source file");
  }
  for (const std::string& source : request.sources) {
    std::error_code missing;
    if (fs::equivalent(source, request.output, missing)) {
      throw std::runtime_error("-o names the source file '" + source + "', which would be lost");
    }
  }
}

int build_and_link(const Request& request, Compiler& compiler) {
  Words objects;
  for (const std::string& source : request.sources) {
    objects.push_back(compiler.scratch_file(".o"));
    compiler.compile(source, objects.back());
  }
  if (request.goal == Goal::kLibrary) {
    compiler.archive(objects, output_or(request, "a.a"));
    return 0;
  }
#ifdef _WIN32
  const std::string program = output_or(request, "a.exe");
#else
  const std::string program = output_or(request, "a.out");
#endif
  compiler.link(objects, program);
  if (!request.run) return 0;
  compiler.show_warnings();
  Words command = request.run_arguments;
  command.insert(command.begin(), fs::absolute(program).string());
  return warpwise::process::run(command).status;
}

void mention_old_architecture(const Request& request) {
  constexpr int kOldestInCuda13 = 750;
  if (request.oldest_architecture >= kOldestInCuda13 || request.sources.empty() ||
      request.goal == Goal::kPreprocess || has_flag(request.compiler_flags, "-w"))
    return;
  std::fprintf(stderr,
               "warpwise-cc: note: CUDA 13 dropped sm_%d, so its nvcc would refuse this; the "
               "oldest is now sm_75\n",
               request.oldest_architecture / 10);
}

int carry_out(const Request& request) {
  if (request.goal == Goal::kVersion && !request.toolkit.empty()) {
    std::fputs(version_as_nvcc().c_str(), stdout);
    return 0;
  }
  if (request.goal == Goal::kHelp || request.goal == Goal::kVersion) {
    std::fputs(request.goal == Goal::kHelp ? kHelp
                                           : "warpwise-cc " WARPWISE_VERSION
                                             ", which simulates CUDA release 13.0 on the CPU\n",
               stdout);
    return 0;
  }
  if (request.goal == Goal::kClangPath) {
    std::puts(find_clang().c_str());
    return 0;
  }
  require_sane(request);
  mention_old_architecture(request);
  Compiler compiler(request);
  if (request.goal == Goal::kPreprocess) {
    for (const std::string& source : request.sources) compiler.preprocess(source, request.output);
  } else if (request.goal == Goal::kObjects) {
    for (const std::string& source : request.sources) {
      compiler.compile(source, output_or(request, fs::path(source).stem().string() + ".o"));
    }
  } else if (request.goal == Goal::kPrecompile) {
    for (const std::string& source : request.sources) compiler.precompile(source);
  } else if (request.goal == Goal::kDeviceLink) {
    compiler.write_empty_object(output_or(request, "a_dlink.o"));
  } else {
    return build_and_link(request, compiler);
  }
  return 0;
}

}  // namespace
}  // namespace wwsim::cc

int main(int argc, char** argv) {
  namespace cc = wwsim::cc;
  try {
    const cc::Words words(argv + 1, argv + argc);
    const bool wraps = !words.empty() && words[0] == "--wrap";
    return cc::carry_out(wraps ? cc::read_wrapped_command({words.begin() + 1, words.end()})
                               : cc::read_nvcc_flags(words));
  } catch (const cc::Failed& failed) {
    std::fputs(failed.messages.c_str(), stderr);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "warpwise-cc: error: %s\n", error.what());
  }
  return 1;
}
