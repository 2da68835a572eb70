import numpy as np
import pytest
import tifffile
from numpy.testing import assert_allclose, assert_array_equal


@pytest.mark.parametrize(
    ("operation", "judge"),
    [
        ("add", np.add),
        ("subtract", np.subtract),
        ("multiply", np.multiply),
        ("divide", np.divide),
        ("difference", lambda a, b: abs(a - b)),
        ("min", np.minimum),
        ("max", np.maximum),
    ],
)
def test_arithmetic_clips_nothing(reticle, texture, operation, judge):
    first, second = texture.astype(np.uint8), texture[::-1].astype(np.uint8)
    reticle.write("other.tif", second)
    result = reticle.image(first, "file:path=other.tif", f"arithmetic:image=input,other=file,operation={operation}")
    assert_array_equal(result, judge(first.astype(float), second).astype(np.float32))
    result = reticle.image(first, f"arithmetic:operation={operation},value=100.5")
    assert_array_equal(result, judge(first.astype(float), 100.5).astype(np.float32))


def test_power(reticle, texture):
    assert_allclose(reticle.image(texture, "arithmetic:operation=power,value=0.5"), np.sqrt(texture), rtol=1e-6)


def test_one_flat_field_serves_every_plane(reticle, texture):
    flat = np.linspace(0.5, 1, texture.shape[-1], dtype=np.float32) * np.ones(texture.shape[-2:], np.float32)
    reticle.write("in_flat.tif", flat)
    nodes = "file:path={folder}/{name}_flat.tif", "arithmetic:image=input,other=file,operation=divide"
    assert_allclose(reticle.image(texture * flat, *nodes), texture, rtol=1e-6)


@pytest.mark.parametrize(
    ("shape", "spacing", "status", "cause"),
    [
        ((8, 9), (1, 1), 0, "different extents"),
        ((8, 8), (2, 2), 0, "different extents"),
        ((8, 9), None, 2, "how they lie"),
        (None, None, 1, "other.tif"),
    ],
)
def test_a_second_file_that_does_not_fit_is_named(reticle, shape, spacing, status, cause):
    reticle.write("in.tif", np.ones((8, 8), np.uint8), spacing=(1, 1))
    if shape:
        reticle.write("other.tif", np.ones(shape, np.uint8), spacing=spacing)
    result = reticle.call(
        "in.tif", "-f", "file:path=other.tif", "-f", "arithmetic:image=input,other=file", "-o", "o.tif"
    )
    assert (result.returncode, cause in result.stderr) == (status, True), result.stderr


def test_channel_and_merge(reticle, texture):
    both = np.stack([texture, texture * 2], axis=-3)
    nodes = "channel:index=1", "channel:image=input,index=0", "merge:first=channel,second=channel2"
    assert_array_equal(reticle.image(both, *nodes, axes="ZCYX"[-both.ndim :]), np.flip(both, -3))


def test_grey(reticle):
    rgb = np.random.default_rng(1).integers(0, 256, (20, 30, 3), np.uint8)
    tifffile.imwrite(reticle.folder / "rgb.tif", rgb, photometric="rgb")
    assert_allclose(reticle.image("rgb.tif", "grey"), rgb @ [0.2126, 0.7152, 0.0722], atol=0.5001)


@pytest.mark.parametrize("dtype", [np.uint8, np.uint16, np.int16])
def test_invert(reticle, texture, dtype):
    assert_array_equal(reticle.image(texture.astype(dtype), "invert"), ~texture.astype(dtype))


def test_invert_a_mask(reticle, texture):
    assert_array_equal(reticle.image(texture, "threshold:value=110", "invert"), texture <= 110)


def test_normalise(reticle, texture):
    assert_allclose(reticle.image(texture, "normalise"), (texture - texture.min()) / np.ptp(texture), atol=1e-6)
    low, high = np.percentile(texture, [5, 95])
    expected = np.clip((texture - low) / (high - low), 0, 1)
    assert_allclose(reticle.image(texture, "normalise:low=5,high=95,clip=on"), expected, atol=1e-3)


def test_mask(reticle, texture):
    assert_array_equal(reticle.image(texture, "threshold:value=110", "mask"), np.where(texture > 110, texture, 0))
    result = reticle.image(texture, "threshold:value=110", "mask:keep=outside,fill=7")
    assert_array_equal(result, np.where(texture > 110, 7, texture))


def test_a_fill_that_the_type_cannot_hold_is_refused(reticle):
    name = reticle.write("in.tif", np.ones((4, 4), np.uint8))
    assert "cannot hold a fill of -5" in reticle.call(name, "-f", "mask:fill=-5", "-o", "out.tif").stderr
