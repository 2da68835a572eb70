import inspect
import json
import pickle
import signal
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pytest
import reticle
import tifffile
from numpy.testing import assert_allclose, assert_array_equal
from reticle import Graph, Image, filters
from scipy import ndimage as ndi

# Those that read a file or a table are only nodes of a graph. Those that need a model have judges of their own.
CATALOG = [
    entry
    for entry in json.loads(reticle._core.catalog())
    if entry["input_keys"][:1] not in ([], ["table"]) and entry["name"] not in ("classify_pixels", "network")
]
NEEDED = {
    "raycast": {"width": 16, "height": 12},
    "regions": {"shapes": "ellipse 2 2 9 9"},
    "kymograph": {"line": "line 2 2 9 9"},
    "align_channel": {"method": "manual", "x": 1.5},
}


@pytest.mark.parametrize("entry", CATALOG, ids=lambda entry: entry["name"])
def test_each_filter_has_a_function_that_takes_all_its_parameters(entry, blotches, device):
    name, function = entry["name"], getattr(filters, entry["name"])
    image = Image(blotches((5, 20, 24)) // 4000)
    if name in ("grey", "colocalise", "stains", "align_channel"):
        image = Image(blotches((3, 5, 20, 24)), "czyx", rgb=True)
    required = len(entry["input_keys"]) - entry["optional_inputs"]
    values = NEEDED.get(name, {})
    nodes = Graph().then(name, **values)
    if name == "merge":
        nodes = Graph().then("median", radius=0).then(name, second="input")
    keys = {key.rstrip("_") for key in inspect.signature(function).parameters}
    assert keys >= {row["key"] for row in entry["parameters"]}
    result = function(*[image] * required, **values, device=device)
    if column := {"measure": "size", "colocalise": "pearson"}.get(name):
        assert_array_equal(result[column], nodes.measure(image, device=device)[column])
    else:
        assert_array_equal(result, nodes.apply(image, device=device))


@pytest.mark.parametrize(
    "arranged",
    [
        lambda a: a,
        np.asfortranarray,
        lambda a: a[::-1, ::-2],
        lambda a: a[..., ::3],
        lambda a: a.astype(">u2"),
        lambda a: a.astype(np.int64),
        lambda a: np.broadcast_to(a[0], a.shape),
        lambda a: np.frombuffer(b"." + a.tobytes(), a.dtype, offset=1).reshape(a.shape),
    ],
    ids=["plain", "Fortran", "backwards", "strided", "big-endian", "int64", "broadcast", "unaligned"],
)
def test_an_array_in_any_layout(blotches, arranged, device):
    array = arranged(blotches((5, 30, 41)))
    before = array.copy()
    result = filters.median(array, radius=2, radius_z=1, device=device)
    assert type(result) is np.ndarray
    assert_array_equal(result, ndi.median_filter(before.astype(int), (3, 5, 5), mode="nearest"))
    assert_array_equal(array, before)


def test_axes_keep_their_order_and_a_flattened_one_goes(blotches):
    array = blotches((20, 2, 24, 6))
    image = Image(array, "ycxz", spacing={"x": 0.5, "y": 0.5, "z": 2}, unit="µm", channels=["DAPI", "GFP"])
    assert_array_equal(filters.maximum(image, radius="1um"), ndi.maximum_filter(array, (5, 1, 5, 1)))
    flat = filters.project(image)
    assert (flat.axes, flat.unit, flat.spacing["x"], flat.channels) == ("ycx", "um", 0.5, ["DAPI", "GFP"])
    assert_array_equal(flat, array.max(3))
    assert filters.raycast(blotches((6, 8, 9)), width=16, height=12).shape == (12, 16, 3)


def test_objects_are_measured_as_scipy_does(blotches, device):
    image = blotches((60, 70))
    labels = filters.label(image > 22000, device=device)
    expected, count = ndi.label(image > 22000, np.ones((3, 3)))
    assert_array_equal(labels, expected)
    table = filters.measure(Image(labels, spacing={"x": 2, "y": 2}, unit="um"), image, device=device)
    assert table["label"].tolist() == list(range(1, count + 1)) and table["label"].dtype == np.int64
    assert table["unit"].tolist() == ["um"] * count
    assert_allclose(table["mean_c0"], ndi.mean(image, expected, table["label"]))
    assert_array_equal(table["size"], 4 * np.bincount(expected.flat)[1:])
    assert len(filters.measure(labels * 0, image)["unit"]) == 0


def test_a_level_is_the_number_that_was_given():
    array = np.float64([[np.float32(0.1), 0.2]])
    assert filters.threshold(array, value=np.float32(0.1)).tolist() == [[0, 1]]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: np.zeros((5, 6, 3)), "colour or x"),
        (lambda: np.zeros(5), "axes named"),
        (lambda: np.zeros((0, 5)), "empty"),
        (lambda: np.zeros((5, 5), complex), "complex"),
        (lambda: np.full((5, 5), 2**40), "32 bits"),
        (lambda: np.ma.masked_equal(np.eye(5), 0), "mask"),
        (lambda: Image(np.zeros((5, 5)), "xx"), "axes"),
        (lambda: Image(np.zeros((5, 5)), spacing={"x": 0}), "above 0"),
        (lambda: Image(np.zeros((5, 5)), spacing=(1, 1)), "letters"),
        (lambda: Image(np.zeros((5, 5)), rgb=True), "too few"),
    ],
)
def test_an_unclear_array_is_refused(make, cause):
    with pytest.raises(reticle.UsageError, match=cause):
        filters.median(make())


def test_errors_have_types():
    plane = np.zeros((500, 500), np.uint8)
    for kind, cause, call in [
        (reticle.UsageError, "radius", lambda: filters.median(plane, radius=-1)),
        (reticle.UsageError, "Did you mean median", lambda: Graph().then("medain")),
        (reticle.InputError, "none.tif", lambda: reticle.read("none.tif")),
        (reticle.OutputError, "stack", lambda: reticle.write("a.png", np.stack([plane] * 2))),
        (reticle.DeviceError, "GPU|driver|CUDA", lambda: filters.median(plane, device="cuda:99")),
        (reticle.BudgetError, "deconvolve needs", lambda: filters.deconvolve(plane, memory=1 << 20)),
    ]:
        with pytest.raises(kind, match=cause) as raised:
            call()
        assert type(pickle.loads(pickle.dumps(raised.value))) is kind


def test_a_warning_points_at_the_caller():
    with pytest.warns(reticle.ReticleWarning, match="pixels") as caught:
        filters.distance(Image(np.eye(5, dtype=bool), spacing={"x": 2}, unit="um"))
    assert caught[0].filename == __file__


@pytest.mark.parametrize("sample", ["sample:ct", "sample:hdr", "sample:cells"])
def test_a_file_comes_back_whole(sample):
    Graph().run(sample, "direct.tif")
    reticle.write("through.tif", pickle.loads(pickle.dumps(reticle.read("direct.tif"))))
    assert Path("through.tif").read_bytes() == Path("direct.tif").read_bytes()
    with pytest.raises(reticle.OutputError, match="exists"):
        reticle.write("through.tif", np.eye(5))


def test_reading_agrees_with_tifffile(blotches):
    colours = blotches((20, 30, 3))
    tifffile.imwrite("rgb.tif", colours, photometric="rgb")
    image = reticle.read(Path("rgb.tif"))
    assert (image.axes, image.rgb) == ("yxc", True)
    assert_array_equal(image, colours)


def test_a_saved_graph_on_arrays_and_on_files(blotches):
    array = blotches((40, 50))
    Graph().then("gaussian", sigma=2).then("threshold").then("label").then("measure").save("count.json")
    graph = pickle.loads(pickle.dumps(Graph.load("count.json"))).set("gaussian", sigma=1)
    assert graph.nodes == ["gaussian", "threshold", "label", "measure"]
    reticle.write("a.tif", array)
    Path("bad.tif").write_text("no image")
    with pytest.raises(reticle.BatchError, match="bad.tif") as raised:
        graph.run(["bad.tif", Path("a.tif")], "all.csv")
    assert raised.value.report.done == ["a.tif"]
    saved = np.genfromtxt("all.csv", delimiter=",", names=True)
    assert_array_equal(saved["mean_c0"], graph.measure(array)["mean_c0"])
    assert_array_equal(graph.up_to("gaussian").apply("a.tif"), filters.gaussian(array, sigma=1))
    assert graph.run("a.tif", "{name}.npy").done == graph.run("a.tif", "{name}.npy", resume=True).kept == ["a.tif"]


def test_the_code_in_a_graph_needs_consent():
    Graph().then("kernel").save("code.json")
    with pytest.raises(reticle.UsageError, match="agree"):
        pickle.loads(pickle.dumps(Graph.load("code.json"))).apply(np.eye(5, dtype=np.float32))


def test_other_threads_run_meanwhile_and_an_exception_stops_the_work(blotches):
    class Enough(Exception):
        pass

    def progress(done, seconds_left):
        assert 0 <= done <= 1
        if turns:
            raise Enough

    reticle.write("a.tif", np.tile(blotches((500, 500)), (8, 8)))
    turns, interval = [], sys.getswitchinterval()
    # Now the other thread gets a turn only if the GIL is given up.
    sys.setswitchinterval(1000)
    try:
        threading.Timer(0.2, turns.append, [1]).start()
        with pytest.raises(Enough):
            Graph().then("bilateral", radius=60, iterations=9).run("a.tif", "b.tif", device="cpu", progress=progress)
    finally:
        sys.setswitchinterval(interval)
    assert [path.name for path in Path().iterdir()] == ["a.tif"]


def test_ctrl_c_stops_a_filter_and_no_qt_is_loaded():
    script = """if True:
        import signal, numpy, reticle
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        signal.setitimer(signal.ITIMER_REAL, 0.5)
        try:
            reticle.filters.bilateral(numpy.eye(4000, dtype="f4"), radius=100, iterations=9, device="cpu")
        except KeyboardInterrupt:
            print("libQt" in open("/proc/self/maps").read())
    """
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "False\n"


def test_sigterm_leaves_no_hidden_file(tmp_path):
    script = """if True:
        import os, signal, numpy, reticle
        reticle.write("in.tif", numpy.eye(4000, dtype="f4"))
        def stop_once_begun(*_):
            if len(os.listdir()) > 1:
                os.kill(os.getpid(), signal.SIGTERM)
        graph = reticle.Graph().then("bilateral", radius=100, iterations=9)
        graph.run("in.tif", "out.tif", device="cpu", progress=stop_once_begun)
    """
    assert subprocess.run([sys.executable, "-c", script], cwd=tmp_path).returncode == -signal.SIGTERM
    assert [path.name for path in tmp_path.iterdir()] == ["in.tif"]


@pytest.mark.parametrize("name", [name for name in reticle.__all__ if name.endswith("Error") and name != "BatchError"])
def test_an_error_can_come_back_from_a_worker(name):
    kind = getattr(reticle, name)
    # Dask makes it anew without calling the class.
    assert isinstance(kind.__new__(kind), reticle.Error)
    assert str(pickle.loads(pickle.dumps(kind("cause")))) == "cause"


def test_a_header_reads_outside_its_folder_only_with_leave(tmp_path):
    (tmp_path / "private").write_bytes(bytes(range(4)))
    (header := tmp_path / "inbox/a.mhd").parent.mkdir()
    header.write_text("NDims = 2\nDimSize = 2 2\nElementType = MET_UCHAR\nElementDataFile = ../private\n")
    with pytest.raises(reticle.InputError, match="outside its folder"):
        reticle.read(header)
    assert reticle.read(header, allow_outside=True).array.tolist() == [[0, 1], [2, 3]]
