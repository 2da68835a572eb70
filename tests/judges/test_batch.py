"""Many inputs on the command line."""

import csv
import os
import shutil
import subprocess

import numpy as np
import pytest
import tifffile
from conftest import CLI
from numpy.testing import assert_array_equal
from scipy import ndimage as ndi

COUNT = ["-f", "label", "-f", "measure"]


@pytest.fixture
def run(tmp_path):
    def call(*words, status=0):
        done = subprocess.run([CLI, "run", *words, "--device", "cpu"], cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == status, done.stderr
        return done.stderr

    return call


@pytest.fixture(autouse=True)
def images(tmp_path, monkeypatch):
    """a.tif has one object, b.tif two and c.tif three."""
    monkeypatch.chdir(tmp_path)
    made = {f"{name}.tif": np.tile(np.uint8([[0, 9, 9, 0, 0]] * 2), count) for count, name in enumerate("abc", 1)}
    for name, image in made.items():
        tifffile.imwrite(name, image)
    return made


def rows_of(path):
    with open(path, encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def stamps(folder):
    return {entry.name: entry.stat().st_mtime_ns for entry in os.scandir(folder)}


def test_small_images_side_by_side_give_what_each_gives_alone(reticle):
    random = np.random.default_rng(0)
    fields = [ndi.gaussian_filter(random.random((90 + 7 * number, 120)), 3) for number in range(14)]
    names = [reticle.write(f"well{number:02}.tif", field) for number, field in enumerate(fields)]
    (reticle.folder / names[5]).write_text("no image")
    nodes = "threshold", "split_objects", "measure"
    done = reticle.call(*names, *(word for node in nodes for word in ("-f", node)), "-o", "all.csv")
    assert done.returncode == 1 and names.pop(5) in done.stderr
    together = reticle.read_table("all.csv")
    alone = [reticle.table(name, *nodes) for name in names]
    for column in ("label", "pixels", "mean_c0"):
        assert_array_equal(together[column], np.concatenate([table[column] for table in alone]))


def test_a_bad_file_is_named_and_resumed(run, images, tmp_path):
    (tmp_path / "b.tif").write_text("no image")
    batch = [*images, "-f", "maximum", "-o", "out/{name}.tif"]
    assert "b.tif" in run(*batch, status=1)
    before = stamps("out")
    assert set(before) == {"a.tif", "c.tif"}
    assert "--resume" in run(*batch, status=1)
    tifffile.imwrite("b.tif", images["b.tif"])
    run(*batch, "--resume")
    assert before.items() < stamps("out").items()
    for name, image in images.items():
        assert_array_equal(tifffile.imread(f"out/{name}"), ndi.maximum_filter(image, 3))


def test_a_message_that_lacks_the_name_gets_it(run, images):
    tifffile.imwrite("b.tif", np.zeros((4, 5), np.float32))
    assert run(*images, "-f", "measure", "-o", "{name}.csv", status=1).startswith("b.tif: measure:")


def test_a_graph_that_suits_no_input_is_a_misuse(run, images):
    run(*images, "-f", "channel:index=2", "-o", "out/{name}.tif", status=2)
    assert not os.path.exists("out")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["a.tif", "b.tif", "-o", "x.tif"], "{name}"),
        (["a.tif", "./a.tif", "-o", "out/{name}.png"], "would both be saved"),
        (["a.tif", "b.tif", "-o", "{name}.tif"], "replace the input"),
        (["a.tif", "-o", "a.tif", "--resume"], "replace the input"),
        (["a.tif", "./a.tif", *COUNT, "-o", "all.csv"], "counted twice"),
    ],
)
def test_outputs_that_clash_stop_it_before_it_begins(run, words, cause):
    before = stamps(".")
    assert cause in run(*words, "--overwrite", status=2)
    assert stamps(".") == before


@pytest.mark.parametrize("output", ["out/{name}.tif", "out/{name}.zarr", "out/{name}_{z}.tif", "out/{name}.png"])
def test_resuming_never_takes_the_result_of_another_graph(run, images, output):
    run("a.tif", "-f", "maximum", "-o", output)
    assert "no result of this graph" in run(*images, "-f", "maximum:radius=2", "-o", output, "--resume", status=1)
    before = stamps("out")
    run(*images, "-f", "maximum:radius=2", "-o", output, "--resume", "--overwrite")
    assert [name[0] for name, stamp in stamps("out").items() if stamp != before[name]] == ["a"]


def test_resuming_redoes_only_the_input_that_has_changed(run, images):
    run(*images, "-o", "{name}.png")
    os.utime("b.tif", (2**32, 2**32))
    assert "2 of them before" in run(*images, "-o", "{name}.png", "--resume")


def test_resuming_never_takes_the_result_of_another_input_or_series(run, images):
    os.mkdir("plate2")
    tifffile.imwrite("plate2/a.tif", images["c.tif"])
    tifffile.imwrite("plate2/a.tif", images["b.tif"], append=True)
    run("a.tif", "-o", "out/{name}.npy")
    for more, expected in [(["--series", "0"], "c.tif"), (["--series", "1"], "b.tif")]:
        assert "no result of" in run("plate2/a.tif", *more, "-o", "out/{name}.npy", "--resume", status=1)
        run("plate2/a.tif", *more, "-o", "out/{name}.npy", "--resume", "--overwrite")
        assert_array_equal(np.load("out/a.npy"), images[expected])


def test_a_file_that_the_graph_names_is_watched_and_never_replaced(run):
    words = ["a.tif", "-f", "file:path=b.tif", "--overwrite"]
    assert "replace the input" in run(*words, "-o", "b.tif", status=2)
    run(*words, "-o", "out.npy")
    tifffile.imwrite("b.tif", np.eye(7, dtype=np.uint8))
    run(*words, "-o", "out.npy", "--resume")
    assert_array_equal(np.load("out.npy"), np.eye(7))


def test_a_result_without_its_stamp_is_judged_by_its_graph(run):
    run("a.tif", "-f", "maximum", "-o", "made.tif")
    shutil.copyfile("made.tif", "copy.tif")
    assert run("a.tif", "-f", "maximum", "-o", "copy.tif", "--resume") == ""
    assert "no result of" in run("a.tif", "-f", "minimum", "-o", "copy.tif", "--resume", status=1)


def test_the_rows_that_are_finished_are_never_dropped_unasked(run, images, tmp_path):
    (tmp_path / "b.tif").write_text("no image")
    run(*images, *COUNT, "-o", "all.csv", status=1)
    tifffile.imwrite("b.tif", images["b.tif"])
    assert "lose the rows of c.tif" in run("a.tif", "b.tif", *COUNT, "-o", "all.csv", "--resume", status=1)
    os.remove("all.csv")
    assert "has been begun" in run(*images, *COUNT, "-o", "all.csv", status=1)
    assert "2 of them before" in run(*images, *COUNT, "-o", "all.csv", "--resume")
    assert "no result of" in run(*images, "-f", "maximum", *COUNT, "-o", "all.csv", "--resume", status=1)


def test_the_gathered_table_is_that_of_each_input_in_turn(run, images):
    os.rename("b.tif", '=b,"\n.tif')
    names = ["c.tif", '=b,"\n.tif', "a.tif"]
    run(*names, *COUNT, "-o", "out/all.csv")
    run(*names, *COUNT, "-o", "each/{name}.csv")
    assert os.listdir("out") == ["all.csv"]
    assert rows_of("out/all.csv") == [row for name in names for row in rows_of(f"each/{name[:-4]}.csv")]
    assert [row["label"] for row in rows_of("out/all.csv")] == list("123121")


def test_columns_that_an_input_lacks_stay_empty(run, images):
    tifffile.imwrite("b.tif", np.stack([images["b.tif"]] * 2), photometric="minisblack")
    run("a.tif", "b.tif", *COUNT, "-o", "all.csv")
    run("b.tif", *COUNT, "-o", "b.csv")
    plane, *volumes = rows_of("all.csv")
    assert plane["surface"] == "" and float(plane["perimeter"]) > 0 and plane["mean_c0"] == "9"
    assert volumes == [row | {"perimeter": ""} for row in rows_of("b.csv")]


def test_a_table_is_completed_with_the_graph_of_the_last_run(run, images, tmp_path):
    (tmp_path / "b.tif").write_text("no image")
    run(*images, *COUNT, "-o", "out/all.csv", status=1)
    assert [row["file"][0] for row in rows_of("out/all.csv")] == list("accc")
    assert "2 of them before" in run(*images, *COUNT, "-o", "out/all.csv", "--resume", status=1)
    tifffile.imwrite("b.tif", images["b.tif"])
    run(*images, "-f", "label", "-f", "grow_labels:distance=1", "-f", "measure", "-o", "out/all.csv", "--resume")
    assert [(row["file"][0], row["pixels"]) for row in rows_of("out/all.csv")] == [(name, "8") for name in "abbccc"]
    assert os.listdir("out") == ["all.csv"]


def test_a_finished_table_is_kept_gains_a_new_input_and_loses_none(run, images):
    run("a.tif", "b.tif", *COUNT, "-o", "all.csv")
    before = stamps(".")
    run("a.tif", "b.tif", *COUNT, "-o", "all.csv", "--resume")
    assert "would lose the rows of b.tif" in run("a.tif", "c.tif", *COUNT, "-o", "all.csv", "--resume", status=1)
    assert stamps(".") == before
    run(*images, *COUNT, "-o", "all.csv", "--resume")
    assert [row["file"][0] for row in rows_of("all.csv")] == list("abbccc")


@pytest.mark.parametrize("memory", ["1G", "3M"])
def test_a_gpu_named_twice_gives_the_same(reticle, memory):
    if reticle.device == "cpu":
        pytest.skip("Only GPUs can be named together.")
    image = ndi.gaussian_filter(np.random.default_rng(0).normal(size=(3, 20, 200, 210)), (0, 2, 2, 2)).astype("f4")
    names = [reticle.write(f"{index}.tif", image + index, axes="TZYX") for index in range(3)]
    mask = ["-f", "bilateral:radius=2,radius_z=1", "-f", "threshold"]
    for inputs, nodes, output in [
        (names[:1], [*mask, "-f", "distance"], "{name}.npy"),
        (names[:1], [*mask, *COUNT], "{name}.csv"),
        (names, [*mask, "-f", "label"], "{name}.nrrd"),
        (names, [*mask, *COUNT], "all.csv"),
    ]:
        results = []
        for reticle.device in ["cuda:0", "cuda:0,0"]:
            folder = reticle.folder / reticle.device
            assert reticle.call(*inputs, *nodes, "--memory", memory, "-o", folder / output).returncode == 0
            results.append({path.name: path.read_bytes() for path in folder.iterdir()})
        assert results[0] == results[1]
