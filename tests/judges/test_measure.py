import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import ndimage as ndi
from skimage import measure

NODES = "threshold:value=125", "label", "measure"


def test_columns_equal_regionprops(reticle, texture):
    labels = measure.label(texture > 125)
    table, regions = reticle.table(texture, *NODES), measure.regionprops(labels, texture.astype(float))
    assert_array_equal(table["pixels"], [region.area for region in regions])
    assert_allclose(table["mean_c0"], [region.intensity_mean for region in regions])
    assert_array_equal(table["max_c0"], [region.intensity_max for region in regions])
    for axis, (name, length) in enumerate([("z", "depth"), ("y", "height"), ("x", "width")][-texture.ndim :]):
        assert_allclose(table[name], [region.centroid[axis] for region in regions])
        assert_array_equal(table[f"box_{name}"], [region.bbox[axis] for region in regions])
        assert_array_equal(table[f"box_{length}"], [region.image.shape[axis] for region in regions])
    if texture.ndim == 2:
        assert_allclose(table["perimeter"], [region.perimeter_crofton for region in regions], rtol=1e-3)
        assert_allclose(table["major_axis"], [region.axis_major_length for region in regions], atol=1e-6)
        assert_allclose(table["minor_axis"], [region.axis_minor_length for region in regions], atol=1e-6)


@pytest.mark.parametrize("spacing", [(0.5, 0.5), (0.3, 0.6), (0.5, 0.5, 0.5), (1, 0.4, 0.4)])
def test_a_ball_has_the_size_that_geometry_gives(reticle, spacing):
    places = np.meshgrid(*(np.arange(-14.1, 14, step) for step in spacing), indexing="ij")
    ball = sum(place**2 for place in places) < 12**2
    table = reticle.table(ball.astype(np.uint8), "measure", spacing=spacing)
    if len(spacing) == 2:
        assert_allclose([table["size"], table["perimeter"]], [[np.pi * 144], [np.pi * 24]], rtol=0.015)
    else:
        assert_allclose([table["size"], table["surface"]], [[np.pi * 2304], [np.pi * 576]], rtol=0.015)
    assert_allclose([table["major_axis"], table["minor_axis"]], 24, rtol=0.01)
    assert_allclose(table["roundness"], 1, atol=0.02)
    assert list(table["unit"]) == ["um"]


def test_a_tilted_ellipsoid_has_its_axes(reticle):
    z, y, x = np.meshgrid(np.arange(-25, 25), np.arange(-25, 25, 0.5), np.arange(-25, 25, 0.5), indexing="ij")
    inside = ((0.8 * x + 0.6 * z) / 22) ** 2 + (y / 14) ** 2 + ((0.8 * z - 0.6 * x) / 8) ** 2 < 1
    table = reticle.table(inside.astype(np.uint8), "measure", spacing=(1, 0.5, 0.5))
    assert_allclose([table[f"{name}_axis"][0] for name in ("major", "middle", "minor")], [44, 28, 16], rtol=0.01)


def test_parents_and_children(reticle, texture):
    cells, spots = measure.label(texture > 125), measure.label(texture > 150)
    nodes = *NODES[:2], "threshold:image=input,value=150", "label"
    parents = ndi.maximum(cells, spots, range(1, spots.max() + 1))
    assert_array_equal(reticle.table(texture, *nodes, "measure:relatives=label")["parent"], parents)
    children = reticle.table(texture, *nodes, "measure:labels=label,relatives=label2")["children"]
    assert_array_equal(children, np.bincount(parents, minlength=cells.max() + 1)[1:])


def test_each_time_point_has_its_rows(reticle):
    series = np.zeros((3, 10, 10), np.uint8)
    series[0, :2, :2] = series[2, :3, :3] = series[2, 5:, 5:] = 200
    table = reticle.table(series, *NODES, axes="TYX")
    assert_array_equal([table["t"], table["label"], table["pixels"]], [[0, 2, 2], [1, 1, 2], [4, 9, 25]])


@pytest.mark.parametrize(
    ("name", "field"),
    [
        ("=1+1", "'=1+1"),
        ("+1.tif", "'+1.tif"),
        ("@a.tif", "'@a.tif"),
        (" =a.tif", "' =a.tif"),
        ('a,"b".tif',) * 2,
        ("zelle ü.tif",) * 2,
    ],
)
def test_a_file_name_stays_text(reticle, name, field):
    reticle.write(name, np.full((4, 4), 200, np.uint8))
    assert list(reticle.table(name, *NODES)["file"]) == [field]


def test_an_empty_mask_gives_only_the_heading(reticle):
    assert len(reticle.table(np.zeros((4, 4), np.uint8), *NODES)["size"]) == 0


def test_later_nodes_follow_labels_that_were_found_in_each_plane(reticle):
    stack = np.zeros((2, 9, 9), np.uint8)
    stack[0, 3:5, 3:5] = stack[1, 6, 6] = 200
    nodes = NODES[0], "label:dims=2", "select_objects:drop_border=true", "grow_labels:distance=1", "measure"
    table = reticle.table(stack, *nodes, spacing=(0.5, 0.5, 0.5))
    assert_array_equal([table["size"], table["box_depth"]], [[3, 1.25], [1, 1]])


@pytest.mark.parametrize("nodes", [["measure:dims=2"], ["select_objects:dims=2", "measure"]])
def test_an_object_in_several_planes_has_no_area(reticle, nodes):
    name = reticle.write("in.tif", np.ones((2, 4, 4), np.uint8))
    result = reticle.call(name, *(word for node in nodes for word in ("-f", node)), "-o", "out.csv")
    assert result.returncode != 0
    assert "Object 1 lies in several planes" in result.stderr


def test_a_mask_without_spacing_along_z_takes_that_of_the_image(reticle):
    reticle.write("mask.tif", np.ones((2, 4, 4), np.uint8), spacing=(0.5, 0.5))
    table = reticle.table(np.ones((2, 4, 4), np.uint8), "file:path=mask.tif", "measure", spacing=(3, 0.5, 0.5))
    assert list(table["size"]) == [24]


@pytest.mark.parametrize(("x", "warns"), [(0, False), (3, True)])
def test_labels_beyond_the_intensities_get_a_warning(reticle, x, warns):
    name = reticle.write("in.tif", np.ones((8, 8), np.uint8), spacing=(0.5, 0.5))
    crops = "-f", "crop:width=4", "-f", f"crop:image=input,x={x},width=4"
    result = reticle.call(name, *crops, "-f", "measure:intensities=crop", "-o", "out.csv")
    assert result.returncode == 0, result.stderr
    assert ("reach beyond" in result.stderr) == warns
