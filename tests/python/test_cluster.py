"""A real scheduler and workers on loopback, each a process of its own."""

import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
import reticle
from distributed import Client
from reticle import Graph, Image, cluster


class Cluster:
    def __init__(self, folder):
        self.folder, self.processes = folder, []
        self.start("scheduler", "--port", "0")
        self.client = Client(scheduler_file=str(folder / "scheduler.json"), timeout=120)

    def start(self, role, *words):
        common = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        command = [sys.executable, "-m", f"distributed.cli.dask_{role}", "--scheduler-file", "scheduler.json"]
        self.processes.append(subprocess.Popen([*command, *common, *words], cwd=self.folder))

    def replenish(self):
        for _ in range(3 - sum(process.poll() is None for process in self.processes)):
            self.start("worker", "--no-nanny", "--nthreads", "1", "--local-directory", ".")
        self.client.wait_for_workers(2, timeout=120)

    def losing_a_worker(self, work, is_half_done):
        """One is killed amid a task, with no chance to tidy up."""
        with ThreadPoolExecutor(1) as pool:
            result = pool.submit(work)
            while not is_half_done():
                assert not result.done(), result.result()
                time.sleep(0.002)
            victim = next(process for process in self.processes[1:] if process.poll() is None)
            victim.send_signal(signal.SIGSTOP)
            time.sleep(1)
            assert not result.done(), "The worker had no task left, so its loss shows nothing."
            victim.kill()
            victim.wait()
            return result.result()


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    started = Cluster(tmp_path_factory.mktemp("cluster"))
    yield started
    started.client.close()
    for process in started.processes:
        process.kill()
        process.wait()


@pytest.fixture
def dask(running):
    running.replenish()
    return running


def content(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


@pytest.mark.parametrize(("output", "signs"), [("{name}.tif", "*.tif"), ("all.csv", ".*.rows/*.csv")])
def test_files_with_a_worker_lost(dask, blotches, output, signs, device):
    names = [f"{index}.tif" for index in range(30)]
    for index, name in enumerate(names):
        reticle.write(name, np.tile(blotches((100, 100), index), (6, 6)))
    graph = Graph().then("median", radius=3).then("threshold").then("split_objects")
    graph = graph.then("measure") if output.endswith("csv") else graph
    graph.run(names, f"local/{output}", device=device)
    report = dask.losing_a_worker(
        lambda: cluster.run(dask.client, graph, names, f"shared/{output}", device=device),
        lambda: len(list(Path("shared").glob(signs))) >= 10,
    )
    assert report.done == names
    assert content("shared") == content("local")


@pytest.mark.parametrize("shape", [(12, 1100, 1300), (2100, 2600)], ids=["stack", "plane"])
def test_chunks_with_a_worker_lost(dask, blotches, shape, device):
    reticle.write("in.ome.zarr", Image(blotches(shape), spacing={"x": 0.5, "y": 0.5, "z": 1}, unit="um"))
    graph = Graph().then("median", radius="1um").then("bilateral", radius=4, sigma_range=900).then("sobel")
    graph = graph.set("median", radius_z=1)
    graph.run("in.ome.zarr", "local/out.ome.zarr", device=device)
    dask.losing_a_worker(
        lambda: cluster.run_chunks(
            dask.client, graph, "in.ome.zarr", "shared/out.ome.zarr", device=device, task_bytes=1
        ),
        lambda: any(Path("shared").glob(".*.part/0/[0-9]*")),
    )
    assert content("shared") == content("local")


def test_chunks_of_a_graph_that_looks_at_the_whole_image(dask, blotches):
    reticle.write("in.ome.zarr", blotches((1100, 1300)))
    graph = Graph().then("threshold").then("label")
    graph.run("in.ome.zarr", "local/out.zarr", device="cpu")
    with pytest.warns(reticle.ReticleWarning, match="whole image"):
        cluster.run_chunks(dask.client, graph, "in.ome.zarr", "shared/out.zarr", device="cpu", task_bytes=1)
    assert content("shared") == content("local")


def test_a_bad_file_stops_no_other_and_is_resumed(dask, blotches):
    reticle.write("a.tif", blotches((20, 30)))
    Path("b.tif").write_text("no image")
    with pytest.raises(reticle.BatchError, match="b.tif"):
        cluster.run(dask.client, Graph(), ["a.tif", "b.tif"], "out/{name}.npy")
    reticle.write("b.tif", blotches((20, 30)), overwrite=True)
    report = cluster.run(dask.client, Graph(), ["a.tif", "b.tif"], "out/{name}.npy", resume=True)
    assert (report.kept, report.done) == (["a.tif"], ["b.tif"])
    with pytest.raises(reticle.OutputError, match="exists"):
        cluster.run(dask.client, Graph(), "a.tif", "b.tif")


def test_a_damaged_chunk_leaves_no_output(dask, blotches):
    reticle.write("in.zarr", blotches((1100, 1300)))
    Path("in.zarr/0/1/1").write_text("no chunk")
    with pytest.raises(reticle.InputError, match="in.zarr"):
        cluster.run_chunks(dask.client, Graph(), "in.zarr", "out.zarr", task_bytes=1)
    assert os.listdir() == ["in.zarr"]


def test_an_experiment_gives_the_same_files_as_a_local_run(dask, tmp_path):
    plate = [reticle.read("sample:plate", series=well).array for well in range(3)]
    for well, channels in enumerate(plate):
        for channel, plane in enumerate(channels):
            reticle.write(tmp_path / f"B0{well}_w{channel}.tif", plane)
    (tmp_path / "doses.csv").write_text("well,dose\nB0,0\nB1,0\nB2,5\n")
    inputs, listing = sorted(tmp_path.glob("*.tif")), {"pattern": "{well}_w{c}.tif", "sheet": tmp_path / "doses.csv"}
    graph = Graph.load("recipe:count-objects").then("summarise", by="dose").hold_levels(inputs, **listing)
    assert '"held"' in graph.to_json()

    def outputs(folder):
        also = {"measure": folder / "objects.csv", "select_objects": folder / "{well}.tif"}
        return {"output": folder / "doses.csv", "also": also, "overlays": {"measure": folder / "{well}.png"}}

    assert len(graph.run(inputs, **outputs(tmp_path / "here"), **listing).done) == 3
    cluster.run(dask.client, graph, inputs, **outputs(tmp_path / "there"), **listing)
    assert content(tmp_path / "here") == content(tmp_path / "there") and len(content(tmp_path / "here")) == 8
    assert (tmp_path / "there/doses.csv").read_text("utf-8-sig").split() == ["dose,count", "0,31", "5,14"]
