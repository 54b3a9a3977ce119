#pragma once

// Include this before any header of Highway.
//
// The kernels keep vectors in structs and split lanes in two, which the scalable targets and the
// one-lane fallback do not allow. The emulated fallback is broken only in GCC's vectoriser for
// 32-bit processors.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#define HWY_BROKEN_EMU128 0
