#!/usr/bin/env python3
"""Prints reticle-bench's rows for a field of nuclei: scikit-image's on the CPU, or cuCIM's on the GPU.

usage: analysis_peers.py cpu|cuda
cuCIM has no watershed. The table is pandas's, in millions of cells a second.
"""

import importlib
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from typing import Any

import numpy as np

SIDE, CELL = 2048, 40
PROPERTIES = ["label", "area", "centroid", "bbox", "intensity_mean", "intensity_min", "intensity_max", "intensity_std"]


def nuclei() -> Any:
    def scattered(x: Any, y: Any) -> Any:
        return (x * x * 7919 + y * y * 104_729 + x * y * 613) % 1009

    y, x = np.indices((SIDE, SIDE))
    column, row = x // CELL, y // CELL
    square = (x % CELL - 8 - scattered(column, row) % 24) ** 2 + (y % CELL - 8 - scattered(row, column) % 24) ** 2
    return (np.where(square <= 121, 950 - 2 * square, 200) + scattered(x, y) % 32).astype(np.uint16)


def seconds_of(work: Callable[[], object], wait: Callable[[], object]) -> float:
    """The median of three runs after a first one."""
    seconds = []
    for _ in range(4):
        start = time.perf_counter()
        work()
        wait()
        seconds.append(time.perf_counter() - start)
    return statistics.median(seconds[1:])


def main() -> None:
    on_gpu = sys.argv[1] == "cuda"
    names = ("cupy", "cupyx.scipy.ndimage", "cucim.skimage") if on_gpu else ("numpy", "scipy.ndimage", "skimage")
    xp, ndi, sk = map(importlib.import_module, names)
    wait = xp.cuda.Device().synchronize if on_gpu else lambda: None
    image = xp.asarray(nuclei())
    mask = image > sk.filters.threshold_otsu(image)
    labels, seeds = sk.measure.label(mask), sk.measure.label(image > 900)
    psf = ndi.gaussian_filter(xp.pad(xp.ones((1, 1), "float32"), 8), 2)

    def split() -> object:
        depth = ndi.gaussian_filter(ndi.distance_transform_edt(mask), 0.5)
        peaks = ndi.label((ndi.maximum_filter(depth, 11) == depth) & mask)[0]
        return sk.segmentation.watershed(-depth, peaks, mask=mask)

    rows: dict[str, Callable[[], object]] = {
        "threshold": lambda: image > sk.filters.threshold_otsu(image),
        "select_objects": lambda: sk.morphology.remove_small_objects(labels, 400),
        "measure": lambda: sk.measure.regionprops_table(labels, image, properties=PROPERTIES),
        "deconvolve": lambda: sk.restoration.richardson_lucy(image.astype("float32"), psf, 10, clip=False),
    }
    if not on_gpu:
        rows["split_objects"] = split
        rows["watershed"] = lambda: sk.segmentation.watershed(65535 - image, seeds, connectivity=2)
    for name, work in rows.items():
        rate = SIDE * SIDE / 1e9 / seconds_of(work, wait)
        print(f"{'cucim' if on_gpu else 'skimage'},{name},uint16,0,{rate:.5f}", flush=True)
    if not on_gpu:
        pandas = importlib.import_module("pandas")
        table = pandas.concat([pandas.DataFrame(rows["measure"]())] * 40)
        with tempfile.NamedTemporaryFile() as file:
            rate = table.size / 1e6 / seconds_of(lambda: table.to_csv(file.name, index=False), wait)
        print(f"pandas,table,uint16,0,{rate:.5f}")


if __name__ == "__main__":
    main()
