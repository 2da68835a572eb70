import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import ndimage as ndi
from skimage import filters, segmentation

MASK = "threshold:value=120"


def label(mask):
    return ndi.label(mask, np.ones((3,) * mask.ndim))[0]


@pytest.mark.parametrize("method", ["otsu", "li", "triangle", "yen"])
def test_automatic_levels(reticle, texture, method):
    image = (texture**2 / 20).astype(np.uint16)
    level = getattr(filters, f"threshold_{method}")(image)
    assert_array_equal(reticle.image(image, f"threshold:method={method}"), image > level)
    assert_array_equal(reticle.image(image, f"threshold:method={method},dark=on"), image <= level)


def test_local_level(reticle, texture):
    excess = texture - ndi.gaussian_filter(texture.astype(float), 5, mode="nearest") - 2
    result = reticle.image(texture, "threshold:method=local,sigma=5,sigma_z=5,offset=2")
    assert_array_equal(result[abs(excess) > 1e-3], excess[abs(excess) > 1e-3] > 0)


@pytest.mark.parametrize("options", [(), ("--memory", "1M")], ids=["whole", "in pieces"])
@pytest.mark.parametrize("shape", [(700, 900), (40, 120, 130)])
def test_objects_do_not_depend_on_the_memory(reticle, shape, options):
    image = ndi.gaussian_filter(np.random.default_rng(4).normal(size=shape), 1.5)
    mask, spacing = (image > 0.03).astype(np.uint8), (2, 0.5, 0.5)[-len(shape) :]
    settings = {"options": options, "spacing": spacing}
    assert_array_equal(reticle.image(mask, "label", **settings), label(mask))
    assert_array_equal(reticle.image(mask, "label:connectivity=face", **settings), ndi.label(mask)[0])
    assert_array_equal(reticle.image(1 - mask, "fill_holes", **settings), ndi.binary_fill_holes(1 - mask))
    assert_allclose(reticle.image(mask, "distance", **settings), ndi.distance_transform_edt(mask, spacing), rtol=1e-6)
    assert_array_equal(reticle.table(mask, "label", "measure", **settings)["pixels"], np.bincount(label(mask).flat)[1:])


def test_select_objects(reticle, texture):
    texture = np.pad(texture, [(1, 0)] * texture.ndim)
    labels = label(texture > 120)
    sizes = np.bincount(labels.flat)[labels]
    result = reticle.image(texture, MASK, "label", "select_objects:min_pixels=2,max_pixels=200,drop_border=on")
    assert_array_equal(result, segmentation.clear_border(labels) * (sizes >= 2) * (sizes <= 200))
    assert result.any()


def test_grow_labels(reticle, texture):
    labels, spacing = label(texture > 150), (1.5, 0.5, 0.5)[-texture.ndim :]
    distances = np.stack([ndi.distance_transform_edt(labels != n, spacing) for n in range(1, labels.max() + 1)])
    nodes = "threshold:value=150", "label"
    grown = reticle.image(texture, *nodes, "grow_labels:distance=3um", spacing=spacing)
    assert_array_equal(grown > 0, distances.min(axis=0) <= 3)
    # Of objects that are equally near, any will do.
    own = np.take_along_axis(distances, np.maximum(grown[None].astype(int) - 1, 0), 0)[0]
    assert_allclose(own[grown > 0], distances.min(axis=0)[grown > 0])
    rim = reticle.image(texture, *nodes, "grow_labels:distance=3um,rim=on", spacing=spacing)
    assert_array_equal(rim, grown * (labels == 0))


@pytest.mark.parametrize("connectivity", ["face", "full"])
def test_watershed(reticle, texture, connectivity):
    relief = ndi.gaussian_filter(texture, 1)
    around = ndi.generate_binary_structure(texture.ndim, 1 if connectivity == "face" else texture.ndim)
    seeds = ndi.label(relief == ndi.minimum_filter(relief, footprint=around), around)[0]
    reticle.write("seeds.tif", seeds.astype(np.uint16))
    nodes = "file:path=seeds.tif,labels=on", f"watershed:connectivity={connectivity}"
    assert_array_equal(reticle.image(relief, *nodes), segmentation.watershed(relief, seeds, connectivity=around))


def test_watershed_stays_in_its_mask(reticle, texture):
    nodes = MASK, "threshold:image=input,value=150", "watershed:mask=threshold,from=bright"
    parts = label(texture > 120)
    assert_array_equal(reticle.image(texture, *nodes) > 0, np.isin(parts, parts[texture > 150]))


@pytest.mark.parametrize("shape", [(60, 90), (40, 44, 90)])
def test_split_objects_parts_two_balls_at_their_waist(reticle, shape):
    *across, x = np.ogrid[tuple(slice(side) for side in shape)]
    rest = sum((place - 20) ** 2 for place in across)
    mask = (rest + (x - 32) ** 2 < 225) | (rest + (x - 57) ** 2 < 225)
    result = reticle.image(mask.astype(np.uint8), "split_objects")
    assert_array_equal(result, mask * np.where(x < 45, 1, 2))


@pytest.mark.parametrize("shape", [(120, 160), (24, 60, 80)])
def test_spots_are_found_where_they_were_put(reticle, shape):
    random = np.random.default_rng(5)
    points = np.zeros(shape)
    places = np.stack(np.meshgrid(*(np.arange(7, side - 6, 11) for side in shape)), -1).reshape(-1, len(shape))
    points[tuple((places + random.integers(-1, 2, places.shape)).T)] = 1
    light = ndi.gaussian_filter(points, 1.5)
    image = 500 + np.arange(shape[-1]) + 400 * light / light.max() + random.normal(0, 10, shape)
    assert_array_equal(reticle.image(image.astype(np.float32), "spots"), label(points))
    assert_array_equal(reticle.image(-image.astype(np.float32), "spots:dark=on"), label(points))
