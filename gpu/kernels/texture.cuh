#pragma once

#include "filters/raycast/raycast.h"
#include "gpu/cuda_device.h"
#include "gpu/handle.h"

namespace reticle {

struct Sampler {
    /// Unfused, so that equal samples differ by exactly 0 and a flat region gets no shading from rounding.
    __device__ float operator()(Vec3 at) const { return __fmul_rn(scale, tex3D<float>(texture, at.x, at.y, at.z)); }

    cudaTextureObject_t texture = 0;
    float scale = 1; ///< Texture units interpolate integers as fractions of their greatest.
};

class Texture final : public Voxels {
public:
    Texture(CudaDevice& device, const View& volume);
    ~Texture() override;
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;

    const Sampler& sampler() const { return sampler_; }

private:
    using Array = Handle<cudaArray_t, cudaFreeArray>;

    Array array_;
    Sampler sampler_;
};

} // namespace reticle
