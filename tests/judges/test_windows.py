"""Each window size picks a method of its own, so these go through the sizes at which the methods change."""

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view
from numpy.testing import assert_allclose, assert_array_equal
from scipy import ndimage as ndi

TYPES = ["uint8", "uint16", "float32"]


def noise(shape, dtype):
    """Of all the type's values, with a flat patch for ties."""
    random = np.random.default_rng(2)
    if np.dtype(dtype).kind == "f":
        image = (random.normal(size=shape) * 10.0 ** random.integers(-3, 4, shape)).astype(dtype)
    else:
        image = random.integers(np.iinfo(dtype).min, np.iinfo(dtype).max, shape, dtype, endpoint=True)
    image[..., 20:60, 30:90] = image.flat[0]
    return image


def footprint(radius, shape):
    y, x = np.ogrid[-radius : radius + 1, -radius : radius + 1]
    return (x * x + y * y <= radius * radius + 1) | (shape == "square")


def check_ranks(result, image, window, percentile=50):
    """At the corners and at random places, since sorting every large window takes minutes. NumPy sorts NaN last."""
    windows = sliding_window_view(np.pad(image, [(n // 2, n // 2) for n in window.shape], mode="edge"), window.shape)
    places = np.random.default_rng(3).integers(0, image.shape, (400, image.ndim))
    rank = min(int(window.sum() * percentile / 100), window.sum() - 1)
    for place in [(0,) * image.ndim, (-1,) * image.ndim, *map(tuple, places)]:
        assert_array_equal(result[place], np.partition(windows[place][window], rank)[rank], str(place))


@pytest.mark.parametrize("shape", ["square", "disc"])
@pytest.mark.parametrize("dtype", TYPES)
@pytest.mark.parametrize("radius", [4, 5, 6, 7, 8, 12, 31, 63, 127])
def test_large_median(reticle, radius, dtype, shape):
    image = noise((301, 427), dtype)
    check_ranks(reticle.image(image, f"median:radius={radius},shape={shape}"), image, footprint(radius, shape))


@pytest.mark.parametrize("dtype", ["int8", "int16", "uint32", "int32", "float64"])
@pytest.mark.parametrize(("radius", "shape"), [(7, "square"), (15, "disc"), (50, "square")])
def test_large_median_of_other_types(reticle, radius, shape, dtype):
    image = noise((131, 167), dtype)
    check_ranks(reticle.image(image, f"median:radius={radius},shape={shape}"), image, footprint(radius, shape))


@pytest.mark.parametrize("dtype", ["uint8", "float32"])
@pytest.mark.parametrize("shape", ["square", "disc"])
@pytest.mark.parametrize(("ry", "rx"), [(10, 40), (120, 12)])
def test_large_median_of_oblong_pixels(reticle, ry, rx, shape, dtype):
    image = noise((131, 167), dtype)
    y, x = np.ogrid[-ry : ry + 1, -rx : rx + 1]
    a, b = rx * rx + 1, ry * ry + 1
    window = (x * x * b + y * y * a <= a * b) | (shape == "square")
    result = reticle.image(image, f"median:radius=120um,shape={shape}", spacing=(120 / ry, 120 / rx))
    check_ranks(result, image, window)


@pytest.mark.parametrize("radius", [7, 15, 50])
def test_nan_sorts_last_in_large_windows(reticle, radius):
    image = noise((131, 167), "float32")
    share = np.linspace(0, 1, 167)
    for seed, value in enumerate((np.inf, -np.inf, np.nan, -np.nan)):
        image[np.random.default_rng(seed).random(image.shape) < share / 2] = value
    check_ranks(reticle.image(image, f"median:radius={radius}"), image, footprint(radius, "square"))


@pytest.mark.parametrize("dtype", ["uint16", "float32"])
@pytest.mark.parametrize(
    ("radius", "radius_z", "shape"), [(2, 2, "square"), (4, 3, "disc"), (12, 9, "square"), (17, 3, "disc")]
)
def test_median_in_depth(reticle, radius, radius_z, shape, dtype):
    image = noise((37, 71, 103), dtype)
    window = np.stack([footprint(radius, shape)] * (2 * radius_z + 1))
    check_ranks(reticle.image(image, f"median:radius={radius},radius_z={radius_z},shape={shape}"), image, window)


def test_percentile_of_very_many_small_planes(reticle):
    image = np.random.default_rng(4).integers(0, 256, (70000, 4, 5), np.uint8)
    np.save(reticle.folder / "in.npy", image)
    result = np.load(reticle.run("out.npy", "in.npy", ["percentile:percentile=20,radius=1"]))
    assert_array_equal(result, ndi.percentile_filter(image, 20, (1, 3, 3), mode="nearest"))


@pytest.mark.parametrize("percentile", [0, 10, 33.3, 50, 99, 100])
def test_percentile_is_scipys(reticle, texture, percentile):
    expected = ndi.percentile_filter(texture, percentile, (3, 5, 5)[-texture.ndim :], mode="nearest")
    assert_array_equal(reticle.image(texture, f"percentile:percentile={percentile},radius=2,radius_z=1"), expected)


@pytest.mark.parametrize("percentile", [0, 5, 100])
@pytest.mark.parametrize(("radius", "shape"), [(20, "square"), (20, "disc"), (70, "disc")])
def test_large_percentile(reticle, radius, shape, percentile):
    image = noise((131, 167), "uint16")
    result = reticle.image(image, f"percentile:percentile={percentile},radius={radius},shape={shape}")
    check_ranks(result, image, footprint(radius, shape), percentile)


@pytest.mark.parametrize("dtype", TYPES)
@pytest.mark.parametrize("radius", [1, 2, 3, 8, 15, 45, 127])
def test_extremes_and_means(reticle, radius, dtype):
    image, side = noise((301, 1127), dtype), 2 * radius + 1
    assert_array_equal(
        reticle.image(image, f"maximum:radius={radius}"), ndi.maximum_filter(image, side, mode="nearest")
    )
    assert_array_equal(
        reticle.image(image, f"minimum:radius={radius}"), ndi.minimum_filter(image, side, mode="nearest")
    )
    mean = ndi.uniform_filter(image.astype(float), side, mode="nearest")
    tolerance = 1e-5 * np.abs(mean).max() if dtype == "float32" else 0.5
    assert_allclose(reticle.image(image, f"box:radius={radius}"), mean, rtol=0, atol=tolerance)


@pytest.mark.parametrize("radius", [2, 15])
def test_an_infinity_reaches_only_the_means_that_hold_it(reticle, radius):
    image = np.ones((131, 167), np.float32)
    image[70, 81] = np.inf
    assert_array_equal(reticle.image(image, f"box:radius={radius}"), ndi.maximum_filter(image, 2 * radius + 1))
