#!/usr/bin/env python3
"""Times a 3×3 median of an uncompressed 2 GB TIFF, from file to file, against copying the file.

usage: file_to_file.py RETICLE_CLI DEVICE
It needs 4 GB in the temporary folder. The input is in the system's cache for both.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import tifffile

SHAPE = (240, 2048, 2048)


def seconds_of(command: list[str], output: Path) -> float:
    os.sync()
    start = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    seconds = time.perf_counter() - start
    output.unlink()
    return seconds


def main() -> None:
    program, device = sys.argv[1:]
    with tempfile.TemporaryDirectory() as folder:
        large, tiny, output = (Path(folder, name) for name in ("large.tif", "tiny.tif", "out.tif"))
        planes = np.random.default_rng(0).integers(0, 65536, (16, *SHAPE[1:]), np.uint16)
        tifffile.imwrite(large, (planes[z % 16] for z in range(SHAPE[0])), shape=SHAPE, dtype=np.uint16)
        tifffile.imwrite(tiny, planes[0, :64, :64])
        median = ["-f", "median:radius=1", "--device", device, "-o", str(output)]
        commands = [
            ["dd", f"if={large}", f"of={output}", "bs=4M", "conv=fsync"],
            [program, "run", str(large), *median],
            [program, "run", str(tiny), *median],
        ]
        rounds = [[seconds_of(command, output) for command in commands] for _ in range(3)]
    copy, whole, start = (statistics.median(times) for times in zip(*rounds, strict=True))
    print(f"dd: {copy:.2f} s. The median: {whole:.2f} s, of which {start:.2f} s are the start.")
    print(f"Without that, it takes {(whole - start) / copy:.2f} times as long.")


if __name__ == "__main__":
    main()
