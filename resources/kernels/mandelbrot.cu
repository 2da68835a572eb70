// The Mandelbrot set, at the image's size: the square root of how long each point takes to escape, and 0 inside.
// reach: 0
// slider: real -2 1 -0.6
// slider: imaginary -1.5 1.5 0
// slider: zoom 0 14 0
// slider: steps 10 1000 100
extern "C" __global__ void filter(Input in, Output out, float real, float imaginary, float zoom, int steps) {
    int x, y, z;
    if (!out.locate(x, y, z)) return;
    const double pixel = 3.2 * exp2(-double(zoom)) / out.width;
    const double cx = real + (x - out.width / 2) * pixel, cy = imaginary - (y - out.height / 2) * pixel;
    double a = 0, b = 0;
    int step = 0;
    for (; step < steps && a * a + b * b <= 4; ++step) {
        const double next = a * a - b * b + cx;
        b = 2 * a * b + cy;
        a = next;
    }
    out(x, y, z) = step == steps ? 0 : sqrtf(step);
}
