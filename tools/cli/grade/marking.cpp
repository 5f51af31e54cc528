#include "grade/marking.hpp"

#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <filesystem>
#include <mutex>
#include <stdexcept>
#include <thread>

#include "command.hpp"
#include "exercise/precompiled.hpp"
#include "text.hpp"

namespace warpwise::cli::grade {
namespace {

using exercises::CaseResult;
using exercises::Outcome;
using exercises::Verdict;

// The line of a log that names the first error, or else its last.
std::string telling_line(const std::string& log) {
  const std::vector<std::string> lines = split_lines(log);
  for (const std::string& line : lines) {
    if (line.find("error: ") != std::string::npos) return line;
  }
  return lines.empty() ? "" : lines.back();
}

// With no compiler's error, the cause comes first, then what it lists, indented, and then advice.
std::string refusal_summary(const std::string& message) {
  if (message.find("error: ") != std::string::npos) return telling_line(message);
  const std::string joined = replace_all(message, "\n  ", " ");
  return joined.substr(0, joined.find('\n'));
}

// The report of a wrong result ends with the first wrong element, and then how many there are.
std::string case_summary(const CaseResult& result) {
  std::string report = result.report;
  const std::size_t last_break = report.rfind('\n');
  if (result.outcome == Outcome::kWrong && last_break != std::string::npos) {
    report.replace(last_break, 1, "; ");
  }
  return result.name + ": " + telling_line(report);
}

std::string case_message(const CaseResult& result) {
  std::string message = exercises::outcome_text(result.outcome);
  if (!result.values.empty()) message += " with " + result.values;
  if (result.outcome == Outcome::kNotRun) message += ", since earlier cases went past a limit";
  for (const std::string& goal : result.goals) message += "\n" + goal;
  if (!result.report.empty()) message += "\n" + result.report;
  if (!result.passed() && !result.output.empty()) message += "\nIt printed:\n" + result.output;
  return message;
}

std::string kind_of_failure(const CaseResult& result) {
  if (result.passed() || result.outcome == Outcome::kNotRun) return "";
  const std::string status = exercises::outcome_text(result.outcome);
  if (!result.cause.empty()) return status + ": " + result.cause;
  return result.outcome == Outcome::kMissedGoal ? status + ": no kernel made the result" : status;
}

Grade without_marks(const Submission& submission, double points, const std::string& status,
                    const std::string& message) {
  return {
      submission, status, refusal_summary(message), {{status, points, false, message, status}}, ""};
}

Grade with_marks(const Submission& submission, double points_a_mark, const Verdict& verdict) {
  Grade grade = {submission, exercises::outcome_text(verdict.outcome), "", {}, verdict.message};
  for (const CaseResult& result : verdict.cases) {
    grade.cases.push_back({result.name, result.marks * points_a_mark, result.passed(),
                           case_message(result), kind_of_failure(result)});
    if (!result.passed() && grade.summary.empty()) grade.summary = case_summary(result);
  }
  return grade;
}

void charge_for_lateness(Grade& grade, const std::optional<Penalty>& penalty) {
  const Lateness& lateness = grade.submission.lateness;
  if (!lateness.is_late) return;
  const double percent = penalty ? penalty->percent_for(lateness) : 0;
  const double earned = grade.exact_score();
  grade.penalty = earned * percent / 100;
  std::string note = lateness.cause;
  if (penalty && penalty->is_per_day && lateness.days == 0) note += ", which counts as one day";
  if (percent > 0) {
    note += ", so it loses " + score_text(percent) + "% of its " + score_text(earned) + " points";
  }
  grade.submission.notes.push_back(note);
}

// A terminal gets one line that changes, and a log gets a line for each answer.
class ProgressLine {
 public:
  ProgressLine(std::size_t total, double points) : total_(total), points_(points) {}

  void count(const Grade& grade) {
    const std::lock_guard lock(mutex_);
    std::fprintf(stderr, "%s[%zu/%zu] ", is_live_ ? "\r\033[K" : "", ++done_, total_);
    if (is_live_) {
      const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start_;
      const double left =
          spent.count() * static_cast<double>(total_ - done_) / static_cast<double>(done_);
      std::fprintf(stderr, done_ == total_ ? "graded in %.0f s\n" : "about %.0f s left",
                   done_ == total_ ? spent.count() : left);
      return;
    }
    const std::string name = replace_all(printable(grade.submission.student.name), "\n", " ");
    const std::string& exercise = grade.submission.exercise;
    const std::string which = exercise.empty() ? "" : " (" + exercise + ")";
    std::fprintf(stderr, "%s: %s of %s, %s%s\n", name.c_str(), score_text(grade.score()).c_str(),
                 score_text(points_).c_str(), grade.status.c_str(), which.c_str());
  }

 private:
  std::size_t total_;
  double points_;
  std::size_t done_ = 0;
  bool is_live_ = isatty(STDERR_FILENO) != 0 && environment("TERM") != "dumb";
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::mutex mutex_;
};

}  // namespace

Marker::Marker(const Marking& marking, const std::vector<Submission>& submissions)
    : marking_(marking), submissions_(submissions) {
  std::map<std::string, std::vector<exercises::Headers>> headers;  // By exercise.
  for (const Submission& submission : submissions) {
    if (!submission.problem.empty()) continue;
    headers[submission.exercise].push_back(
        exercises::leading_headers(marking.course.at(submission.exercise), answer_in(submission)));
  }
  for (const auto& [name, of_answers] : headers) {
    const exercises::Exercise& exercise = marking.course.at(name);
    exercises::Limits& limits = limits_[name] = marking.limits;
    limits.precompiled =
        std::make_shared<exercises::PrecompiledHeaders>(exercise, of_answers, marking.limits);
    if (std::filesystem::exists(exercise.solution())) try_solution(exercise, limits);
  }
}

void Marker::try_solution(const exercises::Exercise& exercise, exercises::Limits& limits) const {
  const std::string& name = exercise.name;
  Verdict verdict = exercises::judge(exercise, exercise.solution(), limits, marking_.seed);
  if (!verdict.ran_cases()) {
    limits.precompiled.reset();  // They only save time, so they must not stop the grading.
    verdict = exercises::judge(exercise, exercise.solution(), limits, marking_.seed);
  }
  for (const std::string& waiver : verdict.waivers()) say("warning: in " + name + ", " + waiver);
  std::string why = verdict.message;
  double slowest = 0;
  for (const CaseResult& result : verdict.cases) {
    if (why.empty() && !result.passed()) why = result.report;
    slowest = std::max(slowest, result.cpu_seconds);
  }
  if (!verdict.passed()) {
    throw std::runtime_error("nothing was graded, since the solution of " + name +
                             " fails here:\n" + why +
                             "\n  hint: raise the limit that it names, or run warpwise doctor");
  }
  const double usual = limits.each_case.cpu_seconds;
  limits.seconds_if_endless = std::clamp(std::ceil(100 * slowest) / 10, usual / 10, usual);
}

exercises::Answer Marker::answer_in(const Submission& submission) const {
  const HandedInFiles& sources = *submission.sources;
  return read_handed_in(marking_.course.at(submission.exercise), sources,
                        sources[submission.source]);
}

Grade Marker::mark_one(const Submission& submission) const {
  if (!submission.problem.empty()) {
    const char* status = submission.path.empty() ? "no file" : "refused";
    return without_marks(submission, marking_.points, status, submission.problem);
  }
  const exercises::Exercise& exercise = marking_.course.at(submission.exercise);
  const Verdict verdict =
      exercises::judge(exercise, answer_in(submission), limits_.at(exercise.name), marking_.seed);
  if (!verdict.ran_cases()) {
    return without_marks(submission, marking_.points, exercises::outcome_text(verdict.outcome),
                         verdict.message);
  }
  return with_marks(submission, marking_.points / exercise.marks(), verdict);
}

Grade Marker::mark_and_time(const Submission& submission) const {
  const auto start = std::chrono::steady_clock::now();
  Grade grade;
  try {
    grade = mark_one(submission);
  } catch (const std::exception& error) {
    grade = without_marks(submission, marking_.points, kNotGraded, error.what());
  }
  grade.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  charge_for_lateness(grade, marking_.penalty);
  return grade;
}

Gradebook Marker::mark_all() const {
  const std::size_t total = submissions_.size();
  Gradebook book = {marking_.seed, marking_.points, std::vector<Grade>(total)};
  std::atomic<std::size_t> next = 0;
  ProgressLine progress(total, book.points);
  const auto work = [&] {
    for (std::size_t i = next++; i < total; i = next++) {
      book.grades[i] = mark_and_time(submissions_[i]);
      progress.count(book.grades[i]);
    }
  };
  std::vector<std::thread> workers(marking_.jobs);
  for (std::thread& worker : workers) worker = std::thread(work);
  for (std::thread& worker : workers) worker.join();
  count_best_files(book, marking_.penalty.has_value());
  return book;
}

}  // namespace warpwise::cli::grade
