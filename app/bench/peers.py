#!/usr/bin/env python3
"""Prints reticle-bench's rows for OpenCV and SciPy on the CPU, in gigapixels a second.

usage: peers.py [REGULAR EXPRESSION for the rows]
SciPy takes the rows that OpenCV cannot. It uses one core at any size, so it gets smaller images.
"""

import re
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from typing import Any, TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

Image: TypeAlias = NDArray[Any]
FULL_SCALE = {"uint8": 255, "uint16": 65535, "float32": 1}
PLANE = (4096, 4096)


@dataclass
class Row:
    peer: str
    operation: str
    dtype: str
    size: int
    work: Callable[[Image], object]
    shape: tuple[int, ...] = PLANE


@cache
def image_of(dtype: str, shape: tuple[int, ...]) -> Image:
    noise = np.random.default_rng(0).random(shape, np.float32)
    if dtype == "bool":
        return np.asarray(cv2.GaussianBlur(noise, (33, 33), 4) > 0.51, np.uint8)
    return np.asarray(noise * FULL_SCALE[dtype], dtype)


def disc(size: int) -> Image:
    squares = np.arange(-(size // 2), size // 2 + 1) ** 2
    return np.asarray(np.add.outer(squares, squares) <= (size // 2) ** 2 + 1)


def sobel(image: Image) -> object:
    return cv2.magnitude(cv2.Sobel(image, -1, 1, 0), cv2.Sobel(image, -1, 0, 1))


def medians() -> Iterator[Row]:
    for dtype in FULL_SCALE:
        for size in (3, 5, 7, 9, 11, 15, 17, 25, 31, 63, 127, 255):
            # SciPy's table of offsets grows with the fourth power of the window's side.
            small = (512, 512) if size < 20 else (128, 128)
            if dtype == "uint8" or size <= 5:
                yield Row("opencv", "median", dtype, size, partial(cv2.medianBlur, ksize=size))
            elif size <= 63:
                yield Row("scipy", "median", dtype, size, partial(ndimage.median_filter, size=size), small)
            if size in (15, 31, 63):
                work = partial(ndimage.median_filter, footprint=disc(size))
                yield Row("scipy", "median-disc", dtype, size, work, small)
    tenth = partial(ndimage.percentile_filter, percentile=10, size=31)
    yield Row("scipy", "percentile", "uint16", 31, tenth, (256, 256))
    for size in (3, 5):
        yield Row("scipy", "median3d", "uint16", size, partial(ndimage.median_filter, size=size), (64, 64, 64))


def others() -> Iterator[Row]:
    opencv = partial(Row, "opencv")
    for dtype in ("uint8", "float32"):
        for size in (5, 11, 21):
            sigmas = {"sigmaColor": FULL_SCALE[dtype] / 10, "sigmaSpace": size // 2 / 2}
            yield opencv("bilateral", dtype, size, partial(cv2.bilateralFilter, d=size, **sigmas))
    for size in (17, 65):
        yield opencv("gaussian", "float32", size, partial(cv2.GaussianBlur, ksize=(size, size), sigmaX=size // 8))
    yield Row("scipy", "gaussian3d", "float32", 17, partial(ndimage.gaussian_filter, sigma=2), (192, 192, 192))
    for size in (5, 31):
        yield opencv("box", "float32", size, partial(cv2.blur, ksize=(size, size)))
        yield opencv("dilate", "uint16", size, partial(cv2.dilate, kernel=np.ones((size, size), np.uint8)))
    yield opencv("sobel", "float32", 3, sobel)
    yield opencv("histogram", "uint16", 1024, lambda image: cv2.calcHist([image], [0], None, [1024], [0, 65536]))
    yield opencv("label", "bool", 0, partial(cv2.connectedComponents, connectivity=4))
    exact = partial(cv2.distanceTransform, distanceType=cv2.DIST_L2, maskSize=cv2.DIST_MASK_PRECISE)
    yield opencv("distance", "bool", 0, exact)
    yield opencv("nlm", "uint8", 21, partial(cv2.fastNlMeansDenoising, h=50), (2048, 2048))


def rate_of(row: Row) -> float:
    """Of the median run, among up to 7 that take about half a second together."""
    image = image_of(row.dtype, row.shape)
    seconds: list[float] = []
    while len(seconds) < 7 and sum(seconds) < 0.5:
        start = time.perf_counter()
        row.work(image)
        seconds.append(time.perf_counter() - start)
    return int(image.size) / statistics.median_low(seconds) / 1e9


def main() -> None:
    wanted = re.compile(sys.argv[1] if len(sys.argv) > 1 else "")
    for row in [*medians(), *others()]:
        name = f"{row.operation},{row.dtype},{row.size}"
        if wanted.search(name):
            print(f"{row.peer},{name},{rate_of(row):.7f}", flush=True)


if __name__ == "__main__":
    main()
