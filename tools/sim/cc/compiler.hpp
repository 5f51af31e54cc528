// The steps of a build. Each throws Failed, with the reason.
#pragma once

#include <atomic>
#include <future>
#include <set>
#include <string>

#include <process/process.hpp>

#include "ir_text.hpp"
#include "request.hpp"
#include "target.hpp"

namespace wwsim::cc {

struct Failed {
  std::string messages;
};

class Compiler {
 public:
  explicit Compiler(const Request& request);
  ~Compiler();

  // Into `output`, or onto stdout if that is empty.
  void preprocess(const std::string& source, const std::string& output);
  void compile(const std::string& source, const std::string& object);
  void link(const Words& objects, const std::string& program);
  void archive(const Words& objects, const std::string& library);

  // Fills Request::precompiled, for `grade`: most of a small file's time goes to the headers.
  void precompile(const std::string& source);

  // All that -dlink leaves to do: the host's linker joins device code like any other.
  void write_empty_object(const std::string& object);

  std::string scratch_file(const std::string& ending);

  // The host compiler's warnings so far. The destructor shows the rest.
  void show_warnings();

 private:
  enum class Language { kCuda, kCpp, kC };

  Language language_of(const std::string& source) const;
  bool has_checks() const;
  Target target() const { return target_of(compiler_); }
  std::string headers_folder() const { return prefix_ + "/include/warpwise-sim"; }
  std::string cccl_folder() const { return prefix_ + "/include/warpwise-cccl"; }
  Words preprocessing_command(const std::string& source) const;
  Words dependency_flags_for(const std::string& object) const;
  void make_object(const std::string& source, const std::string& object);
  template <typename Steps>
  void mind_how_saved(const std::string& source, Steps steps);
  std::string run(const Words& command, bool keep_warnings = true);

  // cuda_files.cpp
  Words cuda_command() const;
  Words device_command(const Words& command) const;
  Words host_command(const Words& command);
  Words host_check_flags() const;
  Words precompiled_flags(const char* side) const;
  Ir read_device_code(const Words& command);
  std::string make_ptx(Ir ir);
  void join_sides(const std::string& ptx, const std::string& symbol,
                  const std::string& shared_symbols, std::future<std::string> host_side,
                  const std::string& object);
  std::string compile_host_code(const Words& command, const std::set<std::string>& exported);
  void compile_both_sides(const Words& command, const std::string& object);
  void compile_cuda(const std::string& source, const std::string& object);

  const Request& request_;
  std::string warnings_;
  std::string compiler_;
  std::string prefix_;  // The folder that holds bin, lib and include.
  warpwise::process::TemporaryFolder scratch_{"warpwise-cc"};
  std::atomic<int> scratch_files_ = 0;
};

}  // namespace wwsim::cc
