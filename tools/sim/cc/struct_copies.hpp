// Clang copies and clears a struct with a call. A GPU moves it in pieces of its alignment.
#pragma once

#include "ir_text.hpp"

namespace wwsim::cc {

// In the column of a debug location: a piece of a struct, after the first.
constexpr int kRestOfCopyColumn = 65534;

// Whether the line calls llvm.memcpy, llvm.memmove or llvm.memset.
bool is_copy_or_fill(std::string_view line);
std::vector<std::string_view> copy_arguments_in(std::string_view line);

// Loads and stores that do the same as that call; none if it is long, or fills with other than 0.
std::vector<std::string> copy_in_pieces(Ir& ir, const std::string& line);

// For code without checks. Clang alone would move a uint4 in two halves, through local memory.
void split_vector_copies(Ir& ir);

}  // namespace wwsim::cc
