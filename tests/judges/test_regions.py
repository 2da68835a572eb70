"""Regions in their planes, and to and from ImageJ and QuPath. ImageJ and Shapely are the judges."""

import json
import shutil
import subprocess
import zipfile
from pathlib import Path

import numpy as np
import pytest
import shapely.geometry
import tifffile
from numpy.testing import assert_array_equal

JAR = Path("/usr/share/java/ij.jar")


def imagej(cli, *words):
    if not JAR.exists() or not shutil.which("javac"):
        pytest.skip("ImageJ and a Java compiler are not installed.")
    source = Path(__file__).with_name("ImageJJudge.java")
    command = ["java", "-Djava.awt.headless=true", f"-Duser.home={cli.folder}", "-cp", JAR, source, *words]
    answer = subprocess.run(command, cwd=cli.folder, capture_output=True, encoding="utf-8")
    assert answer.returncode == 0, answer.stderr
    return [line.split("\t") for line in answer.stdout.splitlines()]


def sums_of(table):
    """The count of each object's pixels, and the sums of their x and y."""
    return np.rint([table["pixels"], table["pixels"] * table["x"], table["pixels"] * table["y"]]).T


def speckles(shape):
    """Labels with holes, with parts that meet at corners, and with gaps among their numbers."""
    return (np.random.default_rng(3).choice([0, 2, 2, 2, 7, 300], shape)).astype(np.uint16)


def test_imagejs_regions_have_imagejs_pixels_though_they_overlap(cli):
    expected = imagej(cli, "write", "set")
    for name in "set.zip", "set.tif", "set.roi":
        cli.put(name, (cli.folder / name).read_bytes())
    for name in "set.zip", "set.tif":
        table = cli.table(np.zeros((200, 200), np.uint8), f"regions:path={name},output=labels", "measure")
        assert list(table["label_name"]) == [row[0] for row in expected]
        theirs = np.array([row[1:4] for row in expected], float)
        assert_array_equal(sums_of(table), theirs)

    points = cli.image(np.zeros((2, 3, 2, 20, 20), np.uint8), "regions:path=set.roi", axes="TZCYX")
    assert np.argwhere(points[..., 9, 7]).tolist() == [[1, 2]]
    assert points[..., 4, 3].any()


def test_imagej_opens_our_outlines_with_the_same_pixels(cli):
    labels = speckles((2, 23, 31))
    labels[1, :, 20:] = 0
    labels[1, 4:9, 22:28] = 9
    cli.run("ours.zip", labels, [])
    theirs = [[int(cell) for cell in row[:5]] for row in imagej(cli, "read", "ours")]
    expected = []
    for label in np.unique(labels)[1:]:
        for z, plane in enumerate(labels):
            y, x = np.nonzero(plane == label)
            expected += [[label, len(x), x.sum(), y.sum(), z + 1]] if len(x) else []
    assert theirs == expected


def test_imagej_opens_labels_with_their_scale(cli):
    mask = np.zeros((3, 6, 8), np.uint8)
    mask[0, 4, 6] = mask[2, 1, 2] = 1
    cli.run("labels.tif", mask, ["label"], spacing=(2, 0.25, 0.25))
    assert imagej(cli, "open", "labels.tif") == [["0.25", "2.0", "µm", "3", "2.0"]]


@pytest.mark.parametrize("ending", [".zip", ".geojson"])
def test_outlines_give_back_the_labels_of_each_plane_and_time_point(reticle, ending):
    labels = speckles((2, 3, 70, 67))
    outlines = reticle.run("outlines" + ending, labels, [], axes="TZYX")
    reticle.put(outlines.name, outlines.read_bytes())
    assert_array_equal(reticle.image(labels, f"regions:path={outlines.name},output=labels", axes="TZYX"), labels)


def test_geojson_is_valid_and_has_the_areas(cli):
    labels = speckles((40, 50))
    features = json.loads(cli.run("out.geojson", labels, []).read_text())["features"]
    for label, feature in zip(np.unique(labels)[1:], features, strict=True):
        shape = shapely.geometry.shape(feature["geometry"])
        assert shape.is_valid
        assert shape.area == np.sum(labels == label)
        assert all(part.exterior.is_ccw and not any(hole.is_ccw for hole in part.interiors) for part in shape.geoms)


def feature(geometry, coordinates, plane=None, **properties):
    shape = {"type": geometry, "coordinates": coordinates} | ({"plane": plane} if plane else {})
    return {"type": "Feature", "geometry": shape, "properties": {"objectType": "annotation", **properties}}


def square(x, y, side):
    return [[x, y], [x + side, y], [x + side, y + side], [x, y + side], [x, y]]


QUPATH = [
    feature("Polygon", [square(0, 0, 10), square(2, 2, 3)], name="=edge", classification={"name": "Tumor"}),
    feature(
        "MultiPolygon", [[square(5, 5, 2)], [square(12, 1, 3)]], {"z": 2, "t": 0}, classification={"name": "Stroma"}
    ),
    feature("LineString", [[0, 0], [5, 5], [9, 2]]),
    feature("MultiPoint", [[1.2, 15.9], [17, 3]], classification={"name": "Tumor", "colorRGB": -3670016}),
]


def test_qupaths_names_classes_and_planes(cli):
    cli.put("a.geojson", b"\xef\xbb\xbf" + json.dumps(QUPATH, indent=1).replace("\n", "\r\n").encode())
    stack = np.zeros((3, 20, 20), np.uint8)
    table = cli.table(stack, "regions:path=a.geojson,output=labels", "measure")
    assert [list(table[key]) for key in ("pixels", "z", "label_class", "label_name")] == [
        [91, 13, 2],
        [0, 2, 0],
        ["Tumor", "Stroma", "Tumor"],
        ["'=edge", "", ""],
    ]
    assert cli.image(stack, "regions:path=a.geojson,shapes=Tumor").sum() == 93

    # They pass through ImageJ's format, and through a saved image.
    cli.run("labels.tif", stack, ["regions:path=a.geojson,output=labels"])
    cli.run("b.zip", "labels.tif", [])
    assert list(cli.table(stack, "regions:path=b.zip,output=labels", "measure")["label_class"]) == list(
        table["label_class"]
    )
    assert "lacks" in cli.refusal("run", cli.write("low.tif", stack[:2]), "-f", "regions:path=a.geojson", "-o", "x.tif")


def test_each_image_has_its_own_file_of_regions(cli):
    for name, side in ("a", 2), ("b", 3):
        cli.write(f"{name}.tif", np.zeros((9, 9), np.uint8))
        cli.put(f"{name}.geojson", json.dumps({"type": "Polygon", "coordinates": [square(1, 1, side)]}).encode())
    words = ["a.tif", "b.tif", "-f", "regions:path={folder}/{name}.geojson", "-f", "measure", "-o", "all.csv"]
    assert cli.call(*words).returncode == 0
    assert list(cli.read_table("all.csv")["pixels"]) == [4, 9]
    assert "partner" in cli.refusal("run", *words[:3], "regions:path=a.geojson", *words[4:], "--overwrite")


def test_damaged_files_are_refused_by_name(cli):
    whole = cli.run("whole.zip", speckles((9, 9)), []).read_bytes()
    with zipfile.ZipFile(cli.folder / "whole.zip") as archive:
        roi = archive.read(archive.namelist()[0])
    for name, content in {
        "cut.zip": whole[:-30],
        "flipped.zip": whole[:50] + bytes([whole[50] ^ 1]) + whole[51:],
        "cut.roi": roi[:90],
        "cut.geojson": json.dumps(QUPATH).encode()[:-9],
        "far.geojson": json.dumps({"type": "Polygon", "coordinates": [square(0, 0, 1e300)]}).encode(),
        "wide.geojson": json.dumps(QUPATH).encode("utf-16"),
        "deep.geojson": b"[" * 100_000 + b"]" * 100_000,
    }.items():
        assert name in cli.refusal("run", "in.tif", "-f", f"regions:path={cli.put(name, content)}", "-o", "x.tif")


def test_a_region_keeps_its_planes_and_time_points_through_a_crop(reticle):
    series = np.zeros((4, 5, 8, 8), np.uint8)
    graph = {
        "format": "reticle-graph",
        "version": 2,
        "nodes": [{"filter": "crop", "parameters": {"z": 1, "t": 1}}, {"filter": "regions"}],
        "regions": [{"name": "a", "shape": "rectangle 1 1 3 4 z 2 4 t 2 3"}],
    }
    expected = np.zeros_like(series)
    expected[2, 2:4, 1:4, 1:3] = 1
    made = reticle.run("out.tif", series, [], ["-g", json.dumps(graph)], axes="TZYX")
    assert_array_equal(tifffile.imread(made), expected[1:, 1:])


def test_overlapping_regions_are_measured_as_each_is_alone(reticle, texture):
    shapes = ["ellipse 3 4 30 25", "polygon 10 2 38 9 20 33", "rectangle 12 10 20 18", "rectangle 0 0 28 36"]
    image = np.stack([texture, texture[..., ::-1]], axis=-3)
    layout = {"axes": "ZCYX"[-image.ndim :]}
    for last in "measure", "colocalise:image=input,labels=regions,level_first=100,level_second=100":
        together = reticle.table(image, f"regions:shapes={';'.join(shapes)},output=labels", last, **layout)
        for row, shape in enumerate(shapes):
            alone = reticle.table(image, f"regions:shapes={shape},output=labels", last, **layout)
            for name in alone.keys() - {"file", "label", "unit", "label_name", "label_class"}:
                assert together[name][row] == pytest.approx(alone[name][0], rel=1e-9), name


def test_a_mask_that_has_been_measured_can_be_edited(reticle):
    image = np.random.default_rng(0).integers(0, 9, (30, 40), np.uint8)
    assert np.array_equal(reticle.image(image, "threshold:value=4", "measure", "edit_labels"), image > 4)
