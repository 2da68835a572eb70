// Each pixel by itself: dark becomes bright.
// reach: 0
// slider: white 0 4096 255
extern "C" __global__ void filter(Input in, Output out, float white) {
    int x, y, z;
    if (out.locate(x, y, z)) out(x, y, z) = white - in(x, y, z);
}
