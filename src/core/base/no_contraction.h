/* A multiply and an add that are fused round differently, so the same bits everywhere need them kept apart.
 * This does what -ffp-contract=off does, for a build with no flags. */
#ifndef CAROM_BASE_NO_CONTRACTION_H
#define CAROM_BASE_NO_CONTRACTION_H

#if defined(__clang__)
#pragma STDC FP_CONTRACT OFF
#elif defined(__GNUC__) && defined(__FP_FAST_FMA)
#pragma GCC optimize("fp-contract=off")
#elif defined(_MSC_VER)
#pragma fp_contract(off)
#endif

#endif
