"""PSNR, SSIM and regions against scikit-image, and the paragraph of methods."""

import json

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from skimage import draw, measure, metrics

WANG = {"gaussian_weights": True, "sigma": 1.5, "use_sample_covariance": False}


def compared(cli, image, reference, *options):
    done = cli.command("compare", cli.write("a.tif", image), cli.write("b.tif", reference), "--json", *options)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def pair(shape, dtype, offset=0):
    random = np.random.default_rng(2)
    clean = offset + 100 + 60 * np.sin(np.indices(shape).sum(0) / 9)
    return (clean + random.normal(0, 6, shape)).astype(dtype), clean.astype(dtype)


@pytest.mark.parametrize("dtype", [np.uint8, np.uint16, np.int16, np.float32, np.float64])
@pytest.mark.parametrize("shape", [(11, 11), (3, 40, 50), (1027, 1040)])
def test_psnr_and_ssim(cli, dtype, shape):
    image, reference = pair(shape, dtype)
    found = compared(cli, image, reference)
    image, reference = image.astype(float), reference.astype(float)
    span = 255 if dtype == np.uint8 else np.ptp(reference)
    planes = {"channel_axis": 0} if len(shape) == 3 else {}
    assert found["range"] == span and found["nan"] == 0
    assert_allclose(found["psnr"], metrics.peak_signal_noise_ratio(reference, image, data_range=span), rtol=1e-10)
    ssim = metrics.structural_similarity(image, reference, data_range=span, **WANG, **planes)
    assert_allclose(found["ssim"], ssim, rtol=1e-10)
    assert_allclose(found["max_difference"], np.abs(image - reference).max())


def test_a_large_offset_costs_no_digits(cli):
    near, far = (compared(cli, *pair((40, 50), np.uint32, offset))["ssim"] for offset in (10**6, 4 * 10**9))
    assert_allclose(far, near, rtol=1e-8)


def test_what_is_not_finite_is_left_out_and_counted(cli):
    image, reference = pair((40, 50), np.float32)
    whole = compared(cli, image[:, 1:], reference[:, 1:], "--range", 200)
    image[:20, 0], reference[20:, 0] = np.nan, np.inf
    found = compared(cli, image, reference, "--range", 200)
    assert found["nan"] == 40
    assert_allclose([found["psnr"], found["ssim"]], [whole["psnr"], whole["ssim"]], rtol=1e-10)


def test_equal_and_unequal_sizes(cli):
    image, _ = pair((20, 30), np.uint8)
    found = compared(cli, image, image)
    assert found["mse"] == 0 and found["psnr"] is None and found["ssim"] == pytest.approx(1)
    done = cli.command("compare", "a.tif", cli.write("c.tif", image.T))
    assert done.returncode == 2 and "30 × 20 and 20 × 30" in done.stderr


def test_regions_hold_the_pixels_whose_centres_are_inside(reticle):
    shape = (3, 50, 60)
    corners = np.array([(3.2, 4.1), (70.3, 9.7), (22.6, 21.3), (41.9, 47.2), (-6.1, 30.4)])
    expected = np.zeros(shape, np.uint32)
    expected[:, measure.grid_points_in_poly(shape[1:], corners[:, ::-1] - 0.5)] = 1
    rows, columns = draw.ellipse(29.5, 39.5, 10, 17, shape[1:])
    expected[:, rows, columns] = 2
    expected[:, 2:7, 50:58] = 3
    expected[:, 49, 0] = 4
    shapes = f"polygon {' '.join(map(str, corners.flat))}; ellipse 23 20 57 40; rectangle 58 7 50 2; point 0.5 49.5"
    image = np.zeros(shape, np.uint8)
    assert_array_equal(reticle.image(image, f"regions:shapes={shapes},output=labels"), expected)
    assert_array_equal(reticle.image(image, f"regions:shapes={shapes}", options=["--memory", "4K"]), expected > 0)


def test_named_regions_are_measured(reticle, texture):
    regions = [{"name": "left", "shape": "rectangle 2 3 12 9"}, {"name": "ruler", "shape": "line 0 0 5 5"}]
    graph = json.dumps({"format": "reticle-graph", "version": 1, "nodes": [], "regions": regions})
    table = reticle.table(texture, "regions:output=labels", "measure", options=["-g", graph])
    assert_allclose(table["mean_c0"], [texture[..., 3:9, 2:12].mean()], rtol=1e-6)
    for listed, complaint in [("right", "no region “right”"), ("ruler", "is a line"), ("ellipse 1 2 3", "no shape")]:
        done = reticle.call("in.tif", "-g", graph, "-f", f"regions:shapes={listed}", "-o", "out.tif")
        assert done.returncode == 2 and complaint in done.stderr


def test_methods_name_each_step_that_counts(cli):
    nodes = ["sobel", "gaussian:image=input,sigma=0.5um", "threshold:value=12", "label", "measure"]
    text = cli.command("methods", *(word for node in nodes for word in ("-f", node)), "--set", "input.unit=um").stdout
    assert "Sobel" not in text and "Otsu" not in text and "corrected to unit µm" in text
    assert "(1) Gaussian" in text and "sigma 0.5 µm" in text and " 12" in text
    assert "taking step 3 as labels and the original image as intensities" in text and "each plane by itself" in text
    text = cli.command("methods", "-f", "deconvolve", "-f", "bilateral", "-f", "select_objects").stdout
    assert "Richardson-Lucy" in text and text.count("derived") == 1 and "range sigma derived" in text
