// Sharpens with the five-point Laplacian. Past the image's edge, the nearest pixel repeats.
// reach: 1
// slider: amount 0 4 1
extern "C" __global__ void filter(Input in, Output out, float amount) {
    int x, y, z;
    if (!out.locate(x, y, z)) return;
    const float around = in(x - 1, y, z) + in(x + 1, y, z) + in(x, y - 1, z) + in(x, y + 1, z);
    out(x, y, z) = in(x, y, z) + amount * (4 * in(x, y, z) - around);
}
