// For matrix_market.cpp: turns a file's entries, which may be in any order, into CSR.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numeric>
#include <string>
#include <vector>

#include "matrix_market.hpp"

namespace sparse {

struct Entry {
  int row, column;
  double value;
};

// Floats hold a smaller range than the doubles of a file. If the largest value is outside the
// range in which every row's sum is safe, this gives a power of two that brings it inside.
inline int power_to_fit_floats(const std::vector<Entry>& entries) {
  constexpr double kLargest = 1e28;
  double largest = 0;
  for (const Entry& entry : entries) largest = std::max(largest, std::fabs(entry.value));
  if (largest == 0 || (largest <= kLargest && largest >= 1 / kLargest)) return 0;
  return std::ilogb(kLargest) - 1 - std::ilogb(largest);
}

// A counting sort. Afterwards, row r ends before the index ends[r].
inline std::vector<Entry> sorted_by_row(const std::vector<Entry>& entries, std::vector<int>& ends) {
  for (const Entry& entry : entries) ++ends[entry.row + 1];
  std::partial_sum(ends.begin(), ends.end(), ends.begin());
  std::vector<Entry> sorted(entries.size());
  for (const Entry& entry : entries) sorted[ends[entry.row]++] = entry;
  return sorted;
}

// The file's matrix has its height and width, and no rows yet.
inline void store_entries(std::vector<Entry> entries, MatrixFile& file) {
  Matrix& a = file.matrix;
  const int power = power_to_fit_floats(entries);
  std::vector<int> ends(a.height + 1);
  entries = sorted_by_row(entries, ends);

  int too_small = 0;
  auto entry = entries.begin();
  for (int row = 0; row < a.height; ++row) {
    const auto end = entries.begin() + ends[row];
    std::sort(entry, end, [](const Entry& x, const Entry& y) { return x.column < y.column; });
    while (entry != end) {
      const int column = entry->column;
      double sum = 0;
      for (; entry != end && entry->column == column; ++entry) {
        sum += std::ldexp(entry->value, power);
      }
      a.columns.push_back(column);
      a.values.push_back(static_cast<float>(sum));
      if (sum != 0 && a.values.back() == 0) ++too_small;
    }
    a.starts.push_back(static_cast<int>(a.columns.size()));
  }

  if (const std::size_t repeated = entries.size() - a.columns.size(); repeated > 0) {
    file.notes.push_back("repeated entries that were added to others: " + std::to_string(repeated));
  }
  if (power != 0) {
    file.notes.push_back("to fit in floats, every value was multiplied by 2^" +
                         std::to_string(power));
  }
  if (too_small > 0) {
    file.notes.push_back("values that are too small for a float, and are now 0: " +
                         std::to_string(too_small));
  }
}

}  // namespace sparse
