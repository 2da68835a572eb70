import itertools

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view
from numpy.testing import assert_allclose, assert_array_equal
from scipy import ndimage as ndi
from skimage import exposure, filters


def blur(image, sigma):
    return ndi.gaussian_filter(image.astype(float), sigma, mode="nearest")


def test_gaussian_and_box(reticle, texture):
    sigmas, sides = (0.8, 2, 2)[-texture.ndim :], (3, 7, 7)[-texture.ndim :]
    assert_allclose(reticle.image(texture, "gaussian:sigma=2,sigma_z=0.8"), blur(texture, sigmas), atol=1e-3)
    counts = (texture * 300).astype(np.uint16)
    mean = ndi.uniform_filter(counts.astype(float), sides, mode="nearest")
    assert_array_equal(reticle.image(counts, "box:radius=3,radius_z=1"), np.rint(mean))


@pytest.mark.parametrize(
    ("name", "judge"),
    [
        ("minimum", ndi.grey_erosion),
        ("maximum", ndi.grey_dilation),
        ("open", ndi.grey_opening),
        ("close", ndi.grey_closing),
        ("tophat", ndi.white_tophat),
    ],
)
def test_morphology(reticle, texture, name, judge):
    y, x = np.ogrid[-4:5, -4:5]
    disc = np.broadcast_to(x * x + y * y <= 17, (3, 9, 9)[-texture.ndim :])
    result = reticle.image(texture, f"{name}:radius=4,radius_z=1,shape=disc")
    assert_array_equal(result, judge(texture, footprint=disc, mode="nearest"))


def test_unsharp(reticle, texture):
    result = reticle.image(texture, "unsharp:sigma=2,sigma_z=2,amount=1.5")
    assert_allclose(result, texture + 1.5 * (texture - blur(texture, 2)), atol=1e-3)


def test_dog(reticle, texture):
    result = reticle.image(texture, "dog:sigma=1.5,sigma_z=1.5,ratio=2")
    assert_allclose(result, filters.difference_of_gaussians(texture.astype(float), 1.5, 3), atol=1e-3)


def test_log(reticle, texture):
    # SciPy's kernel does not quite add up to 0, so it judges an image with no offset.
    expected = 4 * ndi.gaussian_laplace(texture.astype(float) - 110, 2, mode="nearest")
    assert_allclose(reticle.image(texture, "log:sigma=2,sigma_z=2"), expected, atol=0.003 * np.abs(expected).max())
    assert np.abs(reticle.image(np.full_like(texture, 5000), "log:sigma=2,sigma_z=2")).max() < 0.01


def test_nlm_follows_its_formula(reticle, texture):
    padded = np.pad(texture.astype(float), 3, mode="edge")
    inner = (slice(3, -3),) * texture.ndim
    total, weights = 0, 0
    for offset in itertools.product(range(-2, 3), repeat=texture.ndim):
        other = np.roll(padded, offset, range(texture.ndim))
        weight = np.exp(-np.maximum(ndi.uniform_filter((padded - other) ** 2, 3) - 2 * 5**2, 0) / (1.2 * 5) ** 2)
        total, weights = total + weight * other, weights + weight
    result = reticle.image(texture, "nlm:radius=2,radius_z=2,patch=1,patch_z=1,noise=5,strength=1.2")
    assert_allclose(result, (total / weights)[inner], atol=0.01)


@pytest.mark.parametrize(("name", "share"), [("nlm", 0.25), ("knn", 0.8)])
def test_denoising_keeps_an_edge(reticle, name, share):
    clean = np.where(np.arange(96) < 48, 100.0, 300.0) * np.ones((80, 1))
    noisy = clean + np.random.default_rng(2).normal(0, 10, clean.shape)
    error = reticle.image(noisy.astype(np.float32), name) - clean
    assert error.std() < 10 * share
    assert np.abs(error[:, 46:50].mean(axis=0)).max() < 4


def test_knn(reticle, texture):
    windows = sliding_window_view(np.pad(texture, 1, mode="edge"), (3,) * texture.ndim).reshape(*texture.shape, -1)
    distances = np.abs(windows - texture[..., None])
    nearest = distances <= np.sort(distances)[..., 4:5]
    result = reticle.image(texture, "knn:radius=1,radius_z=1,neighbours=5")
    assert_allclose(result, (windows * nearest).sum(-1) / nearest.sum(-1), atol=1e-3)


@pytest.mark.parametrize("sign", [1, -1])
def test_background_leaves_the_objects(reticle, sign):
    y, x = np.mgrid[:200, :240]
    objects = 300.0 * (np.hypot(x % 40 - 20, y % 40 - 20) < 6)
    image = (1000 + x + 0.5 * y + sign * objects).astype(np.uint16)
    result = reticle.image(image, f"background:radius=12,light={'on' if sign < 0 else 'off'}")
    assert_allclose(result[25:-25, 25:-25], objects[25:-25, 25:-25], atol=12)


def test_clahe_of_one_tile_is_equalisation(reticle, texture):
    result = reticle.image(texture, "clahe:size=128,size_z=16,limit=256")
    assert_allclose(result, exposure.equalize_hist(texture, 4096), atol=0.004)


def test_clahe_with_the_least_limit_is_nearly_linear(reticle):
    ramp = np.linspace(0, 1, 128 * 128, dtype=np.float32).reshape(128, 128)
    assert_allclose(reticle.image(ramp, "clahe:size=32,limit=1"), ramp, atol=0.2)
    # With none, the middle of each tile holds the tile's median.
    assert_allclose(reticle.image(ramp, "clahe:size=32,limit=256")[15:17].mean(), 0.5, atol=0.02)


def richardson_lucy(image, psf, rounds):
    estimate = image.astype(float)
    for _ in range(rounds):
        estimate = estimate * ndi.correlate(image / ndi.convolve(estimate, psf, mode="nearest"), psf, mode="nearest")
    return estimate


def test_deconvolve_with_a_measured_psf(reticle, texture):
    psf = np.random.default_rng(3).random((3, 5, 7)[-texture.ndim :]).astype(np.float32) ** 4
    reticle.write("psf.tif", psf)
    result = reticle.image(texture, "file:path=psf.tif", "deconvolve:image=input,psf=file,iterations=6")
    assert_allclose(result, richardson_lucy(texture, psf / psf.sum(), 6), rtol=1e-3)


def test_deconvolve_with_a_gaussian(reticle, texture):
    point = np.pad(np.ones((1,) * texture.ndim), 4)
    result = reticle.image(texture, "deconvolve:sigma=1,sigma_z=1,iterations=6")
    assert_allclose(result, richardson_lucy(texture, blur(point, 1), 6), rtol=1e-3)


def test_deconvolve_parts_two_points_and_keeps_their_light(reticle):
    points = np.zeros((48, 48))
    points[24, [22, 26]] = 1e4
    result = reticle.image(blur(points, 2).astype(np.float32), "deconvolve:sigma=2,iterations=400")
    assert result[24, 24] < 0.7 * result[24, 22]
    assert result.sum() == pytest.approx(2e4, rel=1e-3)
