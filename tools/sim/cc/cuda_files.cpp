// Compiles a .cu file with Clang: its device code to PTX, and its host code at the same time. The
// object holds both.
#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <future>

#include "alignments.hpp"
#include "bounds.hpp"
#include "clang.hpp"
#include "compiler.hpp"
#include "debug_marks.hpp"
#include "files.hpp"
#include "fused_runs.hpp"
#include "pinning.hpp"
#include "respelling.hpp"
#include "rules.hpp"
#include "source_map.hpp"
#include "struct_copies.hpp"
#include "target.hpp"

namespace wwsim::cc {
namespace {

// Clang must not find a toolkit. A GCC's flags may be among the user's.
const Words kCudaFlags = {"-x",
                          "cuda",
                          "-nocudainc",
                          "-nocudalib",
                          "--cuda-path=/no-toolkit",
                          "--cuda-gpu-arch=sm_80",
                          "--cuda-feature=+ptx75",
                          "-Xclang",
                          "-target-sdk-version=11.0",
                          "-Xclang",
                          "-fcuda-allow-variadic-functions",
                          "-fno-strict-aliasing",
                          "-fno-strict-return",
                          "-U__CUDA_ARCH_LIST__",
                          "-Qunused-arguments"};

// These come after the user's flags. Clang would object to what is right for nvcc or for GCC.
const Words kLikeNvcc = {"-Wno-unknown-warning-option", "-Wno-unknown-cuda-version",
                         "-Wno-c++11-narrowing",        "-Wno-register",
                         "-Wno-unknown-pragmas",        "-Wno-unused-const-variable",
                         "-Wno-unused-private-field",   "-Wno-unused-lambda-capture"};

// With errno, math stays a call that the engine can make. An endless loop must not be dropped.
const Words kDeviceFlags = {"--cuda-device-only", "-DWWSIM_ON_DEVICE", "-w", "-O3", "-fmath-errno",
                            "-fno-finite-loops", "-fno-jump-tables", "-fno-sanitize=all",
                            "-fstrict-aliasing", "-Xclang", "-new-struct-path-tbaa", "-g",
                            "-fdebug-compilation-dir=.", "-Xclang", "-debug-info-kind=limited",
                            // These give each of CCCL's files a checksum.
                            "-Xclang", "-dwarf-version=5", "-D_CCCL_NO_SYSTEM_HEADER"};
const Words kAsUnoptimisedIr = {"-Xclang", "-disable-llvm-passes", "-S", "-emit-llvm", "-o", "-"};

// Inlining makes long names, and two that are cut short may be the same. Clang verifies IR
// as it reads it, so doing that again after the passes only takes time.
const Words kTransforming = {"-triple",
                             "nvptx64-nvidia-cuda",
                             "-target-cpu",
                             "sm_80",
                             "-target-feature",
                             "+ptx75",
                             "-ffp-contract=fast",
                             "-w",
                             "-disable-llvm-verifier",
                             "-mllvm",
                             "-non-global-value-max-name-size=1000000",
                             "-o",
                             "-"};

// Merging two lines' accesses into one would hide which it was.
const Words kPinnedOptimising = {"-O1", "-mllvm", "-simplifycfg-sink-common=false", "-mllvm",
                                 "-simplifycfg-hoist-common=false"};
const Words kFullOptimising = {"-O3"};
const Words kInlining = {
    "-mllvm", "-inline-threshold=100000", "-mllvm",         "-unroll-threshold=5000",
    "-mllvm", "-unroll-runtime=false",    "-funroll-loops", "-emit-llvm"};
const Words kMakingPtx = {
    "-O1",    "-disable-llvm-passes", "-S", "-mllvm", "-enable-tail-merge=false",
    "-mllvm", "-nvptx-fma-level=2"};

const Words kFusedRunFlags = {"-std=c++17",
                              "-O2",
                              "-w",
                              "-fPIC",
                              "-ffp-contract=off",
                              "-fno-math-errno",
                              "-fno-slp-vectorize",
                              "-fno-exceptions",
                              "-Qunused-arguments"};

const Words kHostCheckFlags = {"-fno-omit-frame-pointer",
                               "-fno-builtin",
                               "-fno-optimize-sibling-calls",
                               "-fdebug-default-version=4",
                               "-mllvm",
                               "-tsan-distinguish-volatile",
                               "-mllvm",
                               "-tsan-instrument-func-entry-exit=0"};

// The headers name the symbol of the file's PTX, so it is fixed when they are compiled.
constexpr const char* kPrecompiledSymbol = "wwsim_ptx_precompiled";

const std::string& clang() {
  static const std::string kPath = find_clang();
  return kPath;
}

std::string architecture_of(const Request& request) {
  return std::to_string(request.architecture != 0 ? request.architecture : kModelArchitecture);
}

void refuse_unless_empty(const std::string& messages) {
  if (!messages.empty()) throw Failed{messages};
}

// Nothing needs to know where variables are, and every pass would have to keep track of it.
void prepare_to_optimise(Ir& ir) {
  std::vector<std::string> kept;
  for (std::string& line : ir.lines) {
    if (starts_with(line, "    #dbg_") || starts_with(line, "  call void @llvm.dbg.")) continue;
    kept.push_back(starts_with(line, "@warpSize = ")
                       ? "@warpSize = internal addrspace(1) constant i32 32"
                       : std::move(line));
  }
  ir.lines = std::move(kept);
}

// Unrolling keeps local arrays in registers, of which a thread has 255. Any longer loop would only
// take long to decode.
Words unrolling_limit(const Ir& ir) {
  const std::string_view array = " = alloca [";
  unsigned long limit = 64;
  for (const std::string& line : ir.lines) {
    const std::size_t found = line.find(array);
    if (found == std::string::npos || contains(line, " x i8]")) continue;
    const unsigned long length = std::strtoul(&line[found + array.size()], nullptr, 10);
    if (length < 255) limit = std::max(limit, length);
  }
  return {"-mllvm", "-unroll-full-max-count=" + std::to_string(limit)};
}

std::set<std::string> variables_for_other_files(const Ir& ir) {
  std::set<std::string> names;
  for (const std::string& line : ir.lines) {
    if (!starts_with(line, "@") || !contains(line, " = dso_local addrspace(")) continue;
    const std::string name(names_in(line, '@')[0]);
    if (!starts_with(name, "@_ZL") && !contains(name, "_GLOBAL__N_")) names.insert(name);
  }
  return names;
}

// A linker takes a file from a static library only for a symbol. So each name that device code
// shares gets one. Nothing refers to it, so one that stays undefined is no error.
std::string symbols_for_shared_names(const Ir& ir) {
  std::string assembly = ".section .rodata\n";
  for (const std::string& line : ir.lines) {
    const bool is_variable = starts_with(line, "@");
    const bool is_wanted = is_variable
                               ? contains(line, " = external dso_local ")
                               : starts_with(line, "declare ") && contains(line, " dso_local ");
    const bool is_offered = is_variable ? contains(line, " = dso_local addrspace(")
                                        : starts_with(line, "define dso_local ");
    if (!is_wanted && !is_offered) continue;
    const std::string symbol = "wwsim_device_" + std::string(names_in(line, '@')[0].substr(1));
    if (contains(symbol, "\"")) continue;
    assembly += (is_wanted ? ".globl " : ".weak ") + symbol + "\n";
    if (is_offered) assembly += symbol + ":\n";
  }
  return assembly;
}

// The host's stand-in for a device variable is private to its file, unless we do this.
std::string with_exported(const std::set<std::string>& names, std::string host_ir) {
  for (const std::string& name : names) {
    const std::string start = "\n" + name + " = ";
    const std::size_t found = host_ir.find(start + "internal ");
    if (found != std::string::npos) host_ir.replace(found + start.size(), 8, "weak");
  }
  return host_ir;
}

// Flags such as -march=native are for the host's CPU alone.
Words without_cpu_flags(const Words& command) {
  Words kept;
  for (const std::string& word : command) {
    if (!starts_with(word, "-m") && !starts_with(word, "-fopenmp") && word != "-pg")
      kept.push_back(word);
  }
  return kept;
}

}  // namespace

Words Compiler::cuda_command() const {
  // The linker may be GCC's, which cannot read the objects of Clang's link-time optimisation.
  return Words{clang(), request_.standard} + kCudaFlags + request_.compiler_flags + kLikeNvcc +
         Words{"-fno-lto", "-idirafter", cccl_folder()} + flags_to_match(compiler_);
}

Words Compiler::device_command(const Words& command) const {
  const Words macros = {"-U__CUDA_ARCH__", "-D__CUDA_ARCH__=" + architecture_of(request_)};
  return without_cpu_flags(command) + kDeviceFlags + macros;
}

Words Compiler::host_command(const Words& command) {
  // Clang registers kernels only if it is given GPU code to embed. launches.h passes that over.
  const std::string placeholder = scratch_file(".bin");
  write_file(placeholder, "");
  // Programs that overflow an int pass with GCC, where Clang would draw conclusions from it.
  const Words host = {"--cuda-host-only",         "-fwrapv", "-Xclang",
                      "-fcuda-include-gpubinary", "-Xclang", placeholder};
  return command + host + host_check_flags();
}

Words Compiler::host_check_flags() const {
  const char* lines = has_flag(request_.compiler_flags, "-g") ? "-g" : "-gline-tables-only";
  return has_checks() ? instrumenting_flags(target()) + kHostCheckFlags + Words{lines} : Words{};
}

Words Compiler::precompiled_flags(const char* side) const {
  if (request_.precompiled.empty()) return {};
  return {"-Xclang", "-include-pch", "-Xclang", request_.precompiled + "/" + side + ".pch"};
}

void Compiler::precompile(const std::string& source) {
  // The templates that the headers use themselves would be instantiated again for each file.
  const Words command =
      preprocessing_command(source) +
      Words{"-S", "-Xclang", "-emit-pch", "-Xclang", "-fpch-instantiate-templates"};
  const Words host =
      host_command(command + Words{std::string("-DWWSIM_PTX=") + kPrecompiledSymbol});
  std::future<void> host_side = std::async(std::launch::async, [&] {
    run(host + Words{"-o", request_.precompiled + "/host.pch"});
  });
  run(device_command(command) + Words{"-o", request_.precompiled + "/device.pch"}, false);
  host_side.get();
}

// Clang's first IR for the device.
Ir Compiler::read_device_code(const Words& command) {
  Ir ir(run(device_command(command) + precompiled_flags("device") + kAsUnoptimisedIr, false));
  if (!request_.relaxes_constexpr) refuse_unless_empty(refuse_standard_library(ir));
  return ir;
}

std::string Compiler::make_ptx(Ir ir) {
  constexpr int kMostRounds = 5;
  const auto transform = [&](const Words& flags) {
    const std::string file = scratch_file(".ll");
    write_file(file, ir.text());
    return run(Words{clang(), "-cc1", file} + kTransforming + flags, false);
  };
  const Words inlining = kInlining + unrolling_limit(ir);
  if (has_checks()) check_subscripts(ir);
  const std::string debug_table = request_.is_for_debugger ? mark_for_debugger(ir) : "";
  prepare_to_optimise(ir);
  align_accesses_by_type(ir);
  if (has_checks()) {
    mark_own_volatiles(ir);
    bool may_gain = true;
    for (int round = 0; (pin_accesses(ir) || may_gain) && round < kMostRounds; ++round) {
      separate_loads(ir);
      ir = Ir(transform(kPinnedOptimising + inlining));
      drop_separators(ir);
      may_gain = drop_needless_checks(ir);
      if (round == 0) may_gain = check_pointers_to_local_arrays(ir) || may_gain;
    }
    mark_origins(ir);
  } else {
    split_vector_copies(ir);
    ir = Ir(transform(kFullOptimising + inlining));
  }
  std::string ptx = (has_checks() ? ".wwsim_checks\n" : "") + debug_table + make_source_map(ir);
  ptx += ".wwsim_architecture " + architecture_of(request_) + "\n";
  if (request_.has_fast_math) ptx += ".wwsim_fast_math\n";
  // A warp that parts then takes its paths in the order of the source.
  const Words in_order = {"-mllvm", "-disable-block-placement"};
  return ptx + transform(kMakingPtx + (request_.is_for_debugger ? in_order : Words{}));
}

// The host's side may still be compiling, so it is asked for last.
void Compiler::join_sides(const std::string& ptx, const std::string& symbol,
                          const std::string& shared_symbols, std::future<std::string> host_side,
                          const std::string& object) {
  std::vector<std::string> runs;
  refuse_unless_empty(refuse_ptx(ptx, runs));
  const auto compile = [&](const std::string& code, const Words& output) {
    const std::string source = scratch_file(".cpp");
    write_file(source, code);
    run(Words{clang(), source, "-isystem", headers_folder(), "-c"} + kFusedRunFlags +
            flags_to_match(compiler_) + output,
        false);
  };

  if (!joins_objects(target())) {
    const Words passes = runs.empty() ? Words{"-Xclang", "-disable-llvm-passes"} : Words{};
    return compile(
        embedding_source(symbol, ptx) + (runs.empty() ? "" : source_of_fused_runs(runs)),
        passes + Words{"-Xclang", "-mlink-bitcode-file", "-Xclang", host_side.get(), "-o", object});
  }
  const std::string text = scratch_file(".ptx");
  write_file(text, ptx);
  Words parts = {scratch_file(".s")};
  write_file(parts.back(), embedding_assembly(symbol, text) + shared_symbols);
  if (!runs.empty()) {
    parts.push_back(scratch_file(".o"));
    compile(source_of_fused_runs(runs), {"-o", parts.back()});
  }
  run(Words{compiler_, "-r", "-nostdlib", "-o", object} + parts + Words{host_side.get()});
}

std::string Compiler::compile_host_code(const Words& command,
                                        const std::set<std::string>& exported) {
  const Words host = host_command(command) + precompiled_flags("host");
  std::string object = scratch_file(".o");
  const Words output =
      Words{"-c", "-o", object} + (joins_objects(target()) ? Words{} : Words{"-emit-llvm"});
  if (exported.empty()) {
    run(host + output);
    return object;
  }
  const std::string ir = scratch_file(".ll");
  write_file(ir, with_exported(exported, run(host + kAsUnoptimisedIr)));
  run(Words{clang(), "-w", "-Qunused-arguments", ir} + flags_to_match(compiler_) +
      request_.compiler_flags + host_check_flags() + output);
  return object;
}

void Compiler::compile_both_sides(const Words& command, const std::string& object) {
  // No other object of a program comes from the same command and goes to the same file.
  std::string origin = std::filesystem::absolute(object).string();
  for (const std::string& word : command) origin += word;
  const std::string symbol = request_.precompiled.empty()
                                 ? "wwsim_ptx_" + std::to_string(std::hash<std::string>()(origin))
                                 : kPrecompiledSymbol;
  std::set<std::string> exported;
  // With -rdc, the host's side has to wait for the names of the device's variables.
  std::future<std::string> host_object =
      std::async(request_.links_device_code ? std::launch::deferred : std::launch::async, [&] {
        return compile_host_code(
            command + dependency_flags_for(object) + Words{"-DWWSIM_PTX=" + symbol}, exported);
      });
  Ir ir = read_device_code(command);
  if (request_.links_device_code) exported = variables_for_other_files(ir);
  const std::string shared = request_.links_device_code ? symbols_for_shared_names(ir) : "";
  join_sides(make_ptx(std::move(ir)), symbol, shared, std::move(host_object), object);
}

// Where Clang fails at a spelling that nvcc takes, it gets a copy of that file with another.
void Compiler::compile_cuda(const std::string& source, const std::string& object) {
  Words command = preprocessing_command(source);
  for (std::set<std::string> seen_files;;) {
    try {
      return compile_both_sides(command, object);
    } catch (const Failed& failed) {
      warnings_.clear();
      const std::size_t words_before = command.size();
      for (const std::string& file : files_at_fault(failed.messages)) {
        const std::string source_text = read_file(file);
        const std::string text = respelled(file, source_text, failed.messages);
        if (!seen_files.insert(file).second || text == source_text) continue;
        const std::string copy = scratch_file(".cu");
        write_file(copy, text);
        command = command + Words{"-Xclang", "-remap-file", "-Xclang",
                                  std::string(file).append(";").append(copy)};
      }
      if (command.size() == words_before) throw Failed{with_advice(failed.messages)};
    }
  }
}

}  // namespace wwsim::cc
