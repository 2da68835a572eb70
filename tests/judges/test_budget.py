"""A small budget changes no result, and what cannot keep to it says so beforehand."""

import re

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


@pytest.mark.parametrize(
    ("nodes", "output"),
    [
        (["threshold", "split_objects"], "out.npy"),
        (["threshold", "split_objects", "select_objects:min_pixels=9", "measure"], "out.csv"),
        (["deconvolve:sigma_z=1,iterations=2", "threshold", "label", "measure"], "out.csv"),
    ],
)
def test_what_needs_everything_names_a_budget_that_is_enough(reticle, nodes, output):
    image = ndi.gaussian_filter(np.random.default_rng(0).random((20, 120, 130)), 2).astype(np.float32)
    expected = reticle.run(output, image, nodes).read_bytes()
    done = reticle.call("in.tif", *(word for node in nodes for word in ("-f", node)), "--memory", "1M", "-o", output)
    assert done.returncode == 1 and re.match("(split_objects|deconvolve) needs", done.stderr), done.stderr
    enough = re.search(r"--memory (\w+)", done.stderr)[1]
    assert reticle.run(output, "in.tif", nodes, ["--memory", enough]).read_bytes() == expected
