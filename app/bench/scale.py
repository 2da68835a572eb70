#!/usr/bin/env python3
"""Shows how time and memory grow with the size of a stack, within a budget of 256 MiB.

usage: scale.py RETICLE_CLI DEVICE...      needs 14 GB in the temporary folder
       scale.py --make FILE WIDTH PLANES   only writes such a stack, of square planes
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import tifffile

SIDE, PLANES = 2048, (120, 480)
PEAK = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True); "
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
)
MASK = ["gaussian:sigma=1", "threshold"]
JOBS = {
    "median 3×3×3, Sobel": (["median:radius_z=1", "sobel", "convert:type=uint16"], ".tif"),
    "Gaussian, Otsu, label, measure": ([*MASK, "label", "measure"], ".csv"),
    "Gaussian, Otsu, distance": ([*MASK, "distance"], ".tif"),
}


def make(path: Path, side: int, planes: int) -> None:
    """Noisy uint16 blobs, which repeat every 512 pixels and 40 planes."""
    z, y, x = np.ogrid[: min(planes, 40), :512, :512]
    waves = np.cos(z * np.pi / 20) + np.sin(y * np.pi / 128) + np.sin(x * np.pi / 128)
    block = (1000 + 2000 * (waves > 1.6) + np.random.default_rng(0).normal(0, 200, waves.shape)).astype(np.uint16)
    stack = tifffile.memmap(path, shape=(planes, side, side), dtype=np.uint16, bigtiff=True, photometric="minisblack")
    for plane in range(planes):
        band = np.tile(block[plane % 40], (1, -(-side // 512)))[:, :side]
        for top in range(0, side, 512):
            stack[plane, top : top + 512] = band[: side - top]
    stack.flush()


def measured(command: list[str]) -> tuple[float, int]:
    """Its seconds, and its peak memory in MiB. A child of this process would start with this one's peak."""
    os.sync()
    start = time.perf_counter()
    done = subprocess.run([sys.executable, "-c", PEAK, *command], check=True, capture_output=True, text=True)
    return time.perf_counter() - start, int(done.stdout) >> 10


def main() -> None:
    if sys.argv[1] == "--make":
        make(Path(sys.argv[2]), int(sys.argv[3]), int(sys.argv[4]))
        return
    program, *devices = sys.argv[1:]
    with tempfile.TemporaryDirectory() as folder:
        stack = Path(folder, "stack.tif")
        for planes in PLANES:
            make(stack, SIDE, planes)
            gigabytes = stack.stat().st_size / 1e9
            for device in devices:
                for name, (filters, ending) in JOBS.items():
                    output = Path(folder, "out" + ending)
                    nodes = [word for node in filters for word in ("-f", node)]
                    options = ["--device", device, "--memory", "256M", "-o", str(output)]
                    seconds, peak = measured([program, "run", str(stack), *nodes, *options])
                    output.unlink()
                    print(f"{gigabytes:4.1f} GB  {device:8} {name:31} {seconds:6.1f} s  {peak:4} MiB", flush=True)
            stack.unlink()


if __name__ == "__main__":
    main()
