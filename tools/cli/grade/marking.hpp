// Judges the submissions, several at once, and turns the verdicts into marks.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "exercise/judge.hpp"
#include "grade/gradebook.hpp"
#include "grade/lateness.hpp"

namespace warpwise::cli::grade {

struct Marking {
  std::map<std::string, exercises::Exercise> course;  // By name.
  exercises::Limits limits;
  std::uint32_t seed = 0;
  double points = 0;
  std::optional<Penalty> penalty;
  int jobs = 1;
};

class Marker {
 public:
  // Throws unless the solution of each exercise in use passes. Otherwise a missing compiler or a
  // limit that is too tight would look like a class that failed.
  Marker(const Marking& marking, const std::vector<Submission>& submissions);

  // Shows its progress on stderr.
  Gradebook mark_all() const;

 private:
  void try_solution(const exercises::Exercise& exercise, exercises::Limits& limits) const;
  exercises::Answer answer_in(const Submission& submission) const;
  Grade mark_one(const Submission& submission) const;
  Grade mark_and_time(const Submission& submission) const;

  const Marking& marking_;
  const std::vector<Submission>& submissions_;
  std::map<std::string, exercises::Limits> limits_;  // By exercise.
};

}  // namespace warpwise::cli::grade
