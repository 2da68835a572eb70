"""With no setting touched, objects stay apart, pictures do not mislead, and nothing is lost or given away."""

import json
import os

import numpy as np
import pytest
import tifffile
from numpy.testing import assert_allclose, assert_array_equal
from scipy import ndimage as ndi
from skimage import io

RINGS = np.tile(np.pad(np.pad(np.zeros((2, 2), "uint8"), 2, constant_values=200), 1), (2, 3))
RAMP = np.tile(np.arange(0, 250, 10, dtype="uint8"), (6, 1))


def test_holes_are_filled_with_the_label_around_them(reticle):
    labels = ndi.label(ndi.binary_fill_holes(RINGS))[0]
    assert_array_equal(reticle.image(RINGS, "threshold", "label", "fill_holes"), labels)


@pytest.mark.parametrize("node", ["gaussian", "sobel", "resample:scale=0.7,interpolation=linear"])
def test_what_is_computed_from_labels_is_not_measured_as_labels(cli, node):
    name = cli.write("a.tif", RINGS)
    result = cli.call(name, "-f", "threshold", "-f", "label", "-f", node, "-f", "measure", "-o", "a.csv")
    assert result.returncode == 2 or cli.read_table("a.csv")["label"].tolist() == [1, 2, 3, 4, 5, 6]


def test_convert_refuses_a_type_too_narrow_for_the_labels(cli):
    name = cli.write("a.tif", np.tile(np.uint8([[9, 0], [0, 0]]), (20, 20)))
    assert "uint8" in cli.refusal("run", name, "-f", "threshold", "-f", "label", "-f", "convert", "-o", "b.tif")


def test_merge_refuses_one_node_twice(cli):
    assert "merge" in cli.refusal("run", cli.write("a.tif", RAMP), "-f", "merge", "-o", "b.tif")


@pytest.mark.parametrize("slope", [0, 0.05])
@pytest.mark.parametrize("name", ["count-nuclei", "count-objects"])
def test_the_recipe_finds_nothing_in_noise_and_a_single_nucleus_in_it(reticle, slope, name):
    y, x = np.ogrid[:200, :200]
    well = np.random.default_rng(3).poisson(300 + slope * x + 0 * y).astype("uint16")
    recipe = ["-g", f"recipe:{name}"]
    assert len(reticle.table(well, options=recipe)["label"]) == 0
    well[(x - 90) ** 2 + (y - 70) ** 2 < 100] += 150
    assert len(reticle.table(well, options=recipe)["label"]) == 1


def test_hot_pixels_hide_no_spots(reticle):
    image = np.zeros((80, 80))
    image[20, 10:80:15] = 900
    image = ndi.gaussian_filter(image, 1.5) + np.random.default_rng(2).normal(50, 1, image.shape)
    image[60, 20] = 60000
    assert (reticle.table(image.astype("uint16"), "spots", "measure")["y"].round() == 20).sum() == 5


def test_a_large_offset_costs_no_precision(reticle):
    bowl = np.abs(np.arange(-12, 9, dtype="int32"))[None].repeat(5, 0)
    for node in ("nlm", "background"):
        plain, raised = (reticle.image(bowl + offset, node).astype(float) for offset in (0, 2**30))
        assert_allclose(raised - raised.min(), plain - plain.min(), atol=1)


def test_values_that_would_look_otherwise_are_not_saved_as_a_picture(cli):
    tifffile.imwrite(cli.folder / "film.tif", RAMP, photometric="miniswhite")
    tifffile.imwrite(cli.folder / "map.tif", RAMP, colormap=np.random.default_rng(0).integers(0, 65535, (3, 256), "u2"))
    glow = np.full((4, 4, 4), 100, "uint8")
    tifffile.imwrite(cli.folder / "glow.tif", glow, photometric="rgb", extrasamples=["assocalpha"])
    for name in ("film.tif", "map.tif", "glow.tif"):
        assert "--as-displayed" in cli.refusal("run", name, "-o", "a.png")
    assert io.imread(cli.run("a.png", "film.tif", [], ["--as-displayed"]))[0, [0, -1], 0].tolist() == [255, 0]


def test_automatic_contrast_works_under_a_grey_palette(cli):
    tifffile.imwrite(cli.folder / "a.tif", RAMP // 10, colormap=np.tile(np.arange(256, dtype="uint16") * 257, (3, 1)))
    assert cli.image("a.tif", options=["--as-displayed"]).max() == 255


def test_automatic_contrast_sees_a_plane_between_dim_ones(reticle):
    stack = np.tile(RAMP.astype("uint16"), (31, 8, 2))
    stack[3] *= 20
    assert reticle.image(stack, options=["--as-displayed"]).max() < 20


def test_the_pictures_of_a_batch_have_one_contrast(cli):
    names = cli.write("bright.tif", RAMP), cli.write("dim.tif", RAMP // 2)
    assert cli.call(*names, "--as-displayed", "-o", "{name}.png").returncode == 0
    assert [int(io.imread(cli.folder / name).max()) for name in ("bright.png", "dim.png")] == [
        255,
        pytest.approx(127, abs=1),
    ]


def test_a_results_corrections_stay_with_it(cli):
    cli.run("first.tif", RINGS, ["median"], ["--set", "input.spacing_x=9um"])
    result = cli.call(cli.write("b.tif", RINGS, spacing=(2, 2)), "-g", "first.tif", "-o", "second.tif")
    assert cli.info("second.tif")["spacing"] == {"x": 2, "y": 2} and "spacing_x=9um" in result.stderr


def test_the_corrections_of_a_first_version_graph_are_shared(cli):
    graph = {"format": "reticle-graph", "version": 1, "nodes": [], "input": {"spacing_x": "3um"}}
    (cli.folder / "old.json").write_text(json.dumps(graph))
    cli.run("b.tif", RAMP, [], ["-g", "old.json"])
    assert cli.info("b.tif")["spacing"]["x"] == 3


def test_a_file_of_several_series_is_not_replaced_by_one(cli):
    with tifffile.TiffWriter(cli.folder / "a.ome.tif") as file:
        file.write(RAMP)
        file.write(RINGS)
    before = (cli.folder / "a.ome.tif").read_bytes()
    assert "would be lost" in cli.refusal("run", "a.ome.tif", "-o", "a.ome.tif", "--overwrite")
    assert (cli.folder / "a.ome.tif").read_bytes() == before


def test_resume_redoes_a_result_whose_data_file_has_changed(cli):
    (cli.folder / "a.nhdr").write_text(
        "NRRD0004\ntype: uint8\ndimension: 2\nsizes: 2 2\nencoding: raw\ndata file: a.raw"
    )
    for value in (1, 2):
        (cli.folder / "a.raw").write_bytes(bytes([value] * 4))
        os.utime(cli.folder / "a.raw", (value, value))
        assert cli.command("run", "a.nhdr", "-o", "a.tif", "--resume").returncode == 0
        assert cli.info("a.tif")["max"] == value


def test_a_result_and_its_graph_hold_relative_paths_and_name_what_they_read(cli):
    nodes = [f"file:path={cli.folder / cli.write('flat.tif', RAMP)}", "arithmetic:image=input,other=file"]
    cli.run("out/a.tif", RAMP, nodes, ["--save-graph", "out/a.json"])
    for name in ("out/a.tif", "out/a.json"):
        assert os.fsencode(cli.folder.name) not in (cli.folder / name).read_bytes()
        result = cli.call("in.tif", "-g", name, "-o", "b.tif")
        assert result.returncode == 0 and "flat.tif" in result.stderr


def test_a_table_carries_the_warnings_about_its_input(cli):
    for number in (1, 2, 4):
        (cli.folder / "stack").mkdir(exist_ok=True)
        cli.write(f"stack/z{number}.tif", RINGS)
    assert "may be missing" in cli.table("stack", "threshold", "label", "measure")["warnings"][0]


def test_labels_in_a_palette_png_keep_their_numbers(cli):
    image = pytest.importorskip("PIL.Image").fromarray(RAMP // 100)
    image.putpalette([9, 9, 9, 250, 0, 0, 0, 0, 250])
    image.save(cli.folder / "labels.png")
    assert cli.table(RAMP, "file:path=labels.png,labels=true", "measure")["pixels"].tolist() == [60, 30]


def test_another_programs_labels_stay_apart_and_its_mask_becomes_ones(reticle):
    labels = (ndi.label(RINGS)[0] * 100).astype("uint16")
    assert_array_equal(reticle.image(labels, "fill_holes"), ndi.label(ndi.binary_fill_holes(RINGS))[0] * 100)
    assert_array_equal(reticle.image(RINGS, "fill_holes"), ndi.binary_fill_holes(RINGS))
    name = reticle.write("a.tif", labels)
    assert "needs labels" in reticle.refusal("run", name, "-f", "convert", "-f", "measure", "-o", "a.csv")


@pytest.mark.parametrize("name", ["count-nuclei", "count-objects"])
def test_the_recipe_counts_dim_nuclei_beside_a_hot_pixel(reticle, name):
    y, x = np.ogrid[:120, :120]
    nuclei = 15 * ((x % 40 - 20) ** 2 + (y % 40 - 20) ** 2 < 120)
    image = np.random.default_rng(5).poisson(4 + nuclei).astype("uint16")
    image[40, 40] = 65535
    assert len(reticle.table(image, options=["-g", f"recipe:{name}"])["label"]) == 9


def test_two_classes_are_found_whatever_the_lowest_values_are(cli):
    for outliers in range(4):
        image = np.repeat(np.uint8([4, 5, 6, 20, 21]), 4000).reshape(100, 200)
        image[0, :outliers] = 1
        assert cli.image(image, "threshold:may_be_empty=true").sum() == 8000


@pytest.mark.parametrize("ending", [".nii", ".nrrd", ".mha", ".mrc"])
def test_a_copy_of_a_result_still_names_its_filters(cli, ending):
    (cli.folder / "copy").write_bytes(cli.run(f"a{ending}", RAMP, ["median", "sobel"]).read_bytes())
    assert "a second time" in cli.call("copy", "-f", "median", "-f", "sobel", "-o", "b.tif").stderr


def test_a_zarr_with_a_table_in_it_is_not_replaced_by_its_image(cli):
    (cli.run("a.ome.zarr", RAMP, []) / "tables").mkdir()
    assert "would be lost" in cli.refusal("run", "a.ome.zarr", "-o", "a.ome.zarr", "--overwrite")
