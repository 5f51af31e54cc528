#include "exercise/build.hpp"

#include <filesystem>

#include "as_saved.hpp"
#include "checkout.hpp"
#include "exercise/checker.hpp"
#include "exercise/confinement.hpp"
#include "exercise/link_log.hpp"
#include "exercise/precompiled.hpp"
#include "exercise/run_case.hpp"
#include "nvcc.hpp"
#include "text.hpp"

namespace warpwise::cli::exercises {

process::Arguments with(process::Arguments words, const process::Arguments& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

std::string scratch_prefix() {
  std::filesystem::create_directories(build_path("exercises"));
  return std::filesystem::canonical(build_path("exercises")).generic_string() + "/run";
}

namespace {

process::Options compiling_in(const std::string& folder, const Limits& limits,
                              const Paths& readable) {
  process::Options options;
  options.directory = folder;
  options.limits = limits.build;
  options.environment = {{"LC_ALL", "C"}};
  confine_compiler(options, limits, readable);
  return options;
}

class AnswerBuild {
 public:
  AnswerBuild(const Exercise& exercise, const std::string& folder, const Limits& limits,
              const Device& device)
      : exercise_(exercise), folder_(folder), limits_(limits), device_(device) {}

  Built build(const Answer& answer) {
    std::filesystem::create_directory(scratch_);
    write_parts(answer, scratch_);
    const std::string headers = limits_.precompiled ? limits_.precompiled->folder_for(answer) : "";
    bool is_linked = compile(kAnswerName, headers) && link();
    if (lacks_names_) {
      bool is_compiled = true;
      for (const Part& part : answer.parts) {
        if (part.is_companion && is_compiled) is_compiled = compile(part.name, "");
      }
      is_linked = is_compiled && objects_.size() > 1 && link();
    }
    if (!is_linked) return {"", failure_, scratch_};
    if (device_.nvcc) give_utf8_paths(folder_ + "/program");
    return {folder_ + "/program", first_lines(warnings_, kLogLines), scratch_};
  }

 private:
  process::Result run_compiler(const std::string& name, const std::string& precompiled) const {
    process::Arguments command = with(compiler_of(device_), {"-I", exercise_.folder});
    Paths readable = headers_for(exercise_);
    if (!precompiled.empty()) {
      command = with(command, {"--precompiled", precompiled});
      readable.push_back(precompiled);
    }
    // warpwise-cc looks at the files itself, inside the sandbox.
    const source::Files saved = {{scratch_ + "/" + name}, {exercise_.folder}};
    return compile_as_saved(with(command, {"-c", name, "-o", objects_.back()}),
                            compiling_in(scratch_, limits_, readable),
                            device_.nvcc ? saved : source::Files());
  }

  bool compile(const std::string& name, const std::string& precompiled) {
    objects_.push_back(scratch_ + "/" + name + kObjectEnding);
    process::Result compiled = run_compiler(name, precompiled);
    // A message that leads into a header must name the student's #include, as `check` does.
    if (!precompiled.empty() && compiled.err.find(precompiled) != std::string::npos) {
      compiled = run_compiler(name, "");
    }
    if (compiled.status == 0) {
      warnings_ += compiled.err;
      return true;
    }
    failure_ = first_lines(compiled.err, kLogLines);
    if (compiled.exceeded != process::Limit::kNone) {
      failure_ += "\n" + limit_text(tr("the compiler"), compiled.exceeded, limits_.build);
    }
    return false;
  }

  bool link() {
    // Only the linker sees the checker's objects.
    const process::Options options =
        compiling_in(folder_, limits_, with({checker_.first_object}, checker_.objects));
    std::string cause = device_.nvcc ? ""
                                     : refusal_of_symbols(symbols_of(objects_, options),
                                                          checker_.symbols, checker_.wanted);
    process::Result linked;
    if (cause.empty()) {
      const process::Arguments start = with(compiler_of(device_), {checker_.first_object});
      linked = process::run_quietly(
          with(with(with(start, objects_), {"-o", "program"}), checker_.objects), options);
      if (linked.status == 0) return true;
      lacks_names_ = !undefined_names(linked.err).empty();
      cause = cause_of_link_failure(linked.err);
    }
    failure_ = first_lines(cause.empty() ? linked.err : kAnswerName + (": " + cause), kLogLines);
    return false;
  }

  const Exercise& exercise_;
  const std::string& folder_;
  const Limits& limits_;
  const Device& device_;
  const Checker& checker_ = checker_of(exercise_, device_);
  const std::string scratch_ = folder_ + "/scratch";
  Paths objects_;
  std::string warnings_;
  std::string failure_;
  bool lacks_names_ = false;
};

}  // namespace

Built build_answer(const Exercise& exercise, const Answer& answer, const std::string& folder,
                   const Limits& limits, const Device& device) {
  return AnswerBuild(exercise, folder, limits, device).build(answer);
}

bool precompile(const Exercise& exercise, const std::string& includes, const std::string& folder,
                const Limits& limits) {
  const std::string source = folder + "/includes.cu";
  write_text(source, includes);
  const process::Arguments command =
      with(compiler_of({}), {"-I", exercise.folder, "--precompile", folder, source});
  const process::Result result =
      process::run_quietly(command, compiling_in(folder, limits, headers_for(exercise)));
  return result.status == 0 && result.err.empty();  // A header's warning must reach the student.
}

}  // namespace warpwise::cli::exercises
