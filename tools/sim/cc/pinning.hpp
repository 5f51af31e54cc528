// Checks and counts want each access as it is written, and the engine wants scalars in registers.
// No flag of Clang's gives both. So every access that is not to the stack is made volatile, which
// pins it while the optimiser works on the rest.
#pragma once

#include "ir_text.hpp"

namespace wwsim::cc {

// In the column of a debug location: the program's own volatile.
constexpr int kVolatileColumn = 65535;

// Before the first pinning.
void mark_own_volatiles(Ir& ir);

// Also frees the accesses that inlining has shown to be to the stack. False if nothing changed.
bool pin_accesses(Ir& ir);

// For while it is optimised: these keep the loads of two branches apart.
void separate_loads(Ir& ir);
void drop_separators(Ir& ir);

}  // namespace wwsim::cc
