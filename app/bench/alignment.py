#!/usr/bin/env python3
"""Times `stabilise`, `register` and `track` beside pystackreg, SimpleITK and laptrack, and gives each one's error.

usage: alignment.py BIN_FOLDER [cuda]    On a GPU, only Reticle runs.
Reticle's times are of the whole process, and of reading its table. The others work in memory, after their imports.
"""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import tifffile
from scipy import ndimage as ndi
from scipy.spatial.transform import Rotation
from skimage.measure import regionprops_table

DEVICE = sys.argv[2] if len(sys.argv) > 2 else "cpu"
if DEVICE == "cpu":
    import SimpleITK as itk
    from laptrack import LapTrack
    from pystackreg import StackReg

RANDOM = np.random.default_rng(0)
FOLDER = tempfile.TemporaryDirectory()


def specimen(shape: tuple[int, ...], grain: float) -> Any:
    smooth = ndi.gaussian_filter(RANDOM.standard_normal(shape, np.float32), grain)
    return np.clip(smooth / smooth.std(), 0, None) / 3


def write(name: str, image: Any, axes: str) -> str:
    tifffile.imwrite(Path(FOLDER.name, name), image, ome=True, metadata={"axes": axes})
    return name


def table(image: str, *filters: str) -> Any:
    nodes = [word for node in filters for word in ("-f", node)]
    program = Path(sys.argv[1], "reticle-cli").resolve()
    command = [str(program), "run", image, *nodes, "--device", DEVICE, "--overwrite", "-o", "out.csv"]
    subprocess.run(command, cwd=FOLDER.name, check=True)
    return pd.read_csv(Path(FOLDER.name, "out.csv"))


def report(job: str, tools: dict[str, Callable[[], Any]], error: Callable[[Any], float]) -> None:
    for tool, work in list(tools.items())[: None if DEVICE == "cpu" else 1]:
        seconds = []
        for _ in range(2):
            start = time.perf_counter()
            result = work()
            seconds.append(time.perf_counter() - start)
        print(f"{job}, {tool}: {min(seconds):.2f} s, error {error(result):.3f}", flush=True)


def drift() -> None:
    """Sixty frames of 512 x 512. The error is the mean in pixels."""
    world, shifts = specimen((700, 700), 3), np.cumsum(RANDOM.normal(0, 1.5, (60, 2)), 0)
    shifts -= shifts[0]
    series = np.stack([RANDOM.poisson(20 + 400 * ndi.shift(world, -step, order=1)[90:602, 90:602]) for step in shifts])
    name = write("drift.tif", series.astype(np.uint16), "TYX")

    def ours() -> Any:
        found = table(name, "stabilise")
        return np.c_[found["y"], found["x"]]

    def theirs() -> Any:
        return -StackReg(StackReg.TRANSLATION).register_stack(series, reference="first")[:, [1, 0], 2]

    report("drift", {"Reticle": ours, "pystackreg": theirs}, lambda found: np.hypot(*(found - shifts).T).mean())


def registration() -> None:
    """Two contrasts of 256 x 256 x 256. The error is the mean in voxels, over the head."""
    inside = np.square(np.indices((256, 256, 256), np.float32) / 127.5 - 1).sum(0) < 0.75**2
    tissue = specimen(inside.shape, 5)
    turn, centre = Rotation.from_rotvec([0.04, -0.03, 0.05]).as_matrix(), np.full(3, 127.5)
    shift = centre + np.array([7, -5, 4]) - turn @ centre
    back = np.linalg.inv(turn)
    other = ndi.affine_transform(inside * (np.cos(3 * tissue) + 1.5), back[::-1, ::-1], -(back @ shift)[::-1], order=1)
    fixed, moving = (RANDOM.normal(scan, 0.03).astype(np.float32) for scan in (inside * (0.4 + tissue), other))
    names = write("fixed.tif", fixed, "ZYX"), write("moving.tif", moving, "ZYX")
    points = RANDOM.uniform(64, 192, (100, 3))

    def ours() -> Any:
        found = table(names[0], f"file:path={names[1]}", "register:moving=file")
        return np.c_[points, np.ones(len(points))] @ [[found[row + column][0] for row in "xyz"] for column in "xyz0"]

    def theirs() -> Any:
        first, second = itk.GetImageFromArray(fixed), itk.GetImageFromArray(moving)
        method = itk.ImageRegistrationMethod()
        method.SetMetricAsMattesMutualInformation(50)
        method.SetMetricSamplingStrategy(method.RANDOM)
        method.SetMetricSamplingPercentage(0.01, 1)
        method.SetInterpolator(itk.sitkLinear)
        method.SetOptimizerAsRegularStepGradientDescent(2, 0.01, 200, gradientMagnitudeTolerance=1e-8)
        method.SetOptimizerScalesFromPhysicalShift()
        method.SetShrinkFactorsPerLevel([4, 2, 1])
        method.SetSmoothingSigmasPerLevel([2, 1, 0])
        method.SetInitialTransform(itk.CenteredTransformInitializer(first, second, itk.Euler3DTransform()))
        transform = method.Execute(first, second)
        return np.array([transform.TransformPoint(point) for point in points.tolist()])

    truth = points @ turn.T + shift
    tools = {"Reticle": ours, "SimpleITK": theirs}
    report("registration", tools, lambda found: np.linalg.norm(found - truth, axis=1).mean())


def tracks() -> None:
    """1600 cells in sixty frames of 1024 x 1024. The error is the percentage of links that are wrong."""
    places = np.mgrid[24:1024:25, 24:1024:25].reshape(2, -1).T + np.cumsum(RANDOM.normal(0, 1.2, (60, 1600, 2)), 0)
    labels, cells = np.zeros((60, 1024, 1024), np.uint16), []
    for frame, own in zip(labels, np.clip(places, 0, 1023).astype(int), strict=True):
        cells.append(RANDOM.permutation(1600))
        frame[tuple(own[cells[-1]].T)] = np.arange(1, 1601)
        distances, nearest = ndi.distance_transform_edt(frame == 0, return_indices=True)
        frame[:] = frame[tuple(nearest)] * (distances < 6)
    name = write("labels.tif", labels, "TYX")

    def ours() -> Any:
        found = table(name, f"file:path={name},labels=true", "track:divisions=false")
        return np.c_[found["track"], found["t"], found["label"]].astype(int)

    def theirs() -> Any:
        found = [regionprops_table(frame, properties=("label", "centroid")) for frame in labels]
        tracker = LapTrack(cutoff=10**2, gap_closing_cutoff=10**2)
        graph = tracker.predict([np.c_[frame["centroid-0"], frame["centroid-1"]] for frame in found])
        ends = [(link, t, found[t]["label"][index]) for link, edge in enumerate(graph.edges) for t, index in edge]
        return np.array(ends)

    def error(rows: Any) -> float:
        rows = rows[np.lexsort((rows[:, 1], rows[:, 0]))]
        cell = np.array(cells)[rows[:, 1], rows[:, 2] - 1]
        right = (np.diff(rows[:, 0]) == 0) & (np.diff(cell) == 0)
        return float(100 * (1 - right.sum() / (59 * 1600)))

    report("tracks", {"Reticle": ours, "laptrack": theirs}, error)


def start() -> None:
    """What each of Reticle's times includes."""
    name = write("tiny.tif", np.eye(8, dtype=np.uint8), "YX")
    report("start", {"Reticle": lambda: table(name, "threshold", "measure")}, lambda found: found["pixels"][0] - 8)


if __name__ == "__main__":
    start()
    drift()
    registration()
    tracks()
