#pragma once

/// Marks maths that the CPU loops and the CUDA kernels share.
#ifdef __CUDACC__
#define RETICLE_SHARED __host__ __device__ __forceinline__
#else
#define RETICLE_SHARED [[gnu::always_inline]] inline
#endif
