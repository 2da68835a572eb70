#!/usr/bin/env python3
"""Times a CZI and an ND2 of 4 GB: the window's first plane, and a whole read beside pylibCZIrw's and nd2's.

usage: instrument_files.py BIN_FOLDER
It needs a display, those two packages, 4 GB in the temporary folder and 13 GB of memory.
"""

import importlib
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial, reduce
from pathlib import Path
from typing import Any

import nd2
import numpy as np
from pylibCZIrw import czi

PLANES = 480
PLANE = np.random.default_rng(0).poisson(300, (2048, 2048, 1)).astype(np.uint16)
PEAK = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True); "
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss >> 10, 'MiB at the peak')"
)


def write_czi(path: Path) -> None:
    with czi.create_czi(str(path)) as file:
        for z in range(PLANES):
            file.write(PLANE, plane={"Z": z})


def write_nd2(path: Path) -> None:
    sys.path.append(str(Path(__file__).parents[2] / "tests/judges"))
    stack = {"eType": 4, "uLoopPars": {"uiCount": PLANES, "dZStep": 1.0}}
    path.write_bytes(importlib.import_module("makers").nd2([PLANE] * PLANES, [stack], name_bytes=4072))


def project_czi(path: Path) -> Any:
    with czi.open_czi(str(path)) as file:
        return reduce(np.maximum, (file.read(plane={"Z": z}) for z in range(PLANES)))


def project_nd2(path: Path) -> Any:
    with nd2.ND2File(path) as file:
        return reduce(np.maximum, map(file.read_frame, range(PLANES))).copy()


def seconds_of(work: Callable[[], object]) -> float:
    """The least of three runs, so the file is in the system's cache."""
    seconds = []
    for _ in range(3):
        start = time.perf_counter()
        work()
        seconds.append(time.perf_counter() - start)
    return min(seconds)


def main() -> None:
    programs = Path(sys.argv[1])
    for name, write, project in (("a.czi", write_czi, project_czi), ("a.nd2", write_nd2, project_nd2)):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, name)
            write(path)
            with path.open() as file:
                os.fsync(file.fileno())
                os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
            subprocess.run([sys.executable, "-c", PEAK, programs / "reticle-bench-files", path], check=True)
            options = ["-f", "project", "--device", "cpu", "--overwrite", "-o", f"{folder}/out.tif"]
            ours = seconds_of(partial(subprocess.run, [programs / "reticle-cli", "run", path, *options], check=True))
            print(f"{name}: Reticle {ours:.2f} s, the library {seconds_of(partial(project, path)):.2f} s", flush=True)


if __name__ == "__main__":
    main()
