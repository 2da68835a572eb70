"""A small budget changes no result, and what cannot keep to it says so beforehand."""

import json
import re
import zlib

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import ndimage as ndi


@pytest.mark.parametrize("background", [0.3, 1e-5], ids=["near", "far"])
@pytest.mark.parametrize(
    ("shape", "memory"),
    [((70, 40, 50), "2M"), ((37, 150, 170), "512K"), ((700, 300), "1M")],
    ids=["slabs of planes", "planes beyond the budget", "slabs of rows"],
)
def test_distance(reticle, shape, memory, background):
    mask = np.random.default_rng(0).random(shape) > background
    mask.flat[mask.size // 7] = False
    spacing = (1.5, 0.5, 0.25)[-len(shape) :]
    whole = reticle.image(mask.astype(np.uint8), "distance", spacing=spacing)
    assert_allclose(whole, ndi.distance_transform_edt(mask, spacing), rtol=1e-6)
    assert_array_equal(reticle.image("in.tif", "distance", options=["--memory", memory]), whole)


def test_a_scratch_folder_that_is_missing_is_named(reticle, monkeypatch):
    reticle.write("in.tif", np.ones((700, 300), np.uint8))
    monkeypatch.setenv("TMPDIR", str(reticle.folder / "gone"))
    done = reticle.call("in.tif", "-f", "distance", "--memory", "1M", "-o", "out.tif")
    assert done.returncode == 1 and "gone" in done.stderr and "TMPDIR" in done.stderr


@pytest.mark.parametrize("shape", [(20, 120, 130), (700, 420)], ids=["volume", "plane"])
@pytest.mark.parametrize(
    ("nodes", "output"),
    [
        (["threshold", "split_objects"], "out.npy"),
        (["threshold", "split_objects:min_distance=6"], "out.npy"),
        (["threshold", "split_objects", "select_objects:min_pixels=9", "measure"], "out.csv"),
        (["threshold:value=0.53", "watershed:from=bright"], "out.npy"),
        (["threshold", "fill_holes", "label", "measure"], "out.csv"),
    ],
)
def test_objects_are_the_same_beyond_memory(reticle, shape, nodes, output):
    image = ndi.gaussian_filter(np.random.default_rng(0).random(shape), 2).astype(np.float32)
    expected = reticle.run(output, image, nodes).read_bytes()
    assert reticle.run(output, "in.tif", nodes, ["--memory", "1M"]).read_bytes() == expected


def test_water_winds_through_blocks(reticle):
    """One corridor runs down and up the whole image, so each block is settled many times."""
    corridor = np.zeros((600, 200), np.uint8)
    corridor[:, ::20] = 1
    for turn in range(9):
        corridor[-(turn % 2 == 0), 20 * turn : 20 * turn + 20] = 1
    corridor[0, 0] = 2
    nodes = "threshold:value=0", "threshold:image=input,value=1", "watershed:mask=threshold"
    assert_array_equal(reticle.image(corridor, *nodes, options=["--memory", "1M"]), corridor > 0)


@pytest.mark.parametrize("nodes", [[], ["median:radius_z=1"]], ids=["copy", "halo"])
def test_deep_chunks_are_read_plane_by_plane(reticle, nodes):
    image = np.random.default_rng(0).integers(0, 9999, (70, 150, 170), np.uint16)
    store, chunk = reticle.folder / "deep.zarr", (32, 64, 64)
    store.mkdir()
    header = {"zarr_format": 2, "shape": image.shape, "chunks": chunk, "dtype": "<u2", "order": "C", "fill_value": 0}
    (store / ".zarray").write_text(json.dumps({**header, "compressor": {"id": "zlib"}, "filters": None}))
    padded = np.pad(image, [(0, -side % step) for side, step in zip(image.shape, chunk, strict=True)])
    for z, y, x in np.ndindex(3, 3, 3):
        part = padded[32 * z : 32 * z + 32, 64 * y : 64 * y + 64, 64 * x : 64 * x + 64]
        (store / f"{z}.{y}.{x}").write_bytes(zlib.compress(part.tobytes()))
    expected = ndi.median_filter(image, 3, mode="nearest") if nodes else image
    assert_array_equal(reticle.image("deep.zarr", *nodes, options=["--memory", "2M"]), expected)


def test_what_needs_everything_names_a_budget_that_is_enough(reticle):
    nodes, output = ["deconvolve:sigma_z=1,iterations=2", "threshold", "label", "measure"], "out.csv"
    image = ndi.gaussian_filter(np.random.default_rng(0).random((20, 120, 130)), 2).astype(np.float32)
    expected = reticle.run(output, image, nodes).read_bytes()
    done = reticle.call("in.tif", *(word for node in nodes for word in ("-f", node)), "--memory", "1M", "-o", output)
    assert done.returncode == 1 and done.stderr.startswith("deconvolve needs"), done.stderr
    enough = re.search(r"--memory (\w+)", done.stderr)[1]
    assert reticle.run(output, "in.tif", nodes, ["--memory", enough]).read_bytes() == expected
