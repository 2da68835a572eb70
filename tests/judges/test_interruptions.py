"""However a run ends, each output is the old one or the whole new one, and --resume does the rest."""

import resource
import shutil
import signal
import subprocess
from pathlib import Path

import numpy as np
import pytest
import tifffile
from conftest import CLI

INPUTS = ["a.tif", "large.tif", "z.tif"]
IMAGES = ["-f", "gaussian:sigma=3"]
TABLE = ["-f", "gaussian:sigma=3", "-f", "threshold", "-f", "label", "-f", "measure"]
OUTPUTS = [
    pytest.param(IMAGES, "{name}.tif", id="file"),
    pytest.param(IMAGES, "{name}.zarr", id="zarr"),
    pytest.param(IMAGES, "{name}_{z}.tif", id="numbered"),
    pytest.param(TABLE, "all.csv", id="table"),
]


@pytest.fixture(scope="module")
def inputs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("inputs")
    random = np.random.default_rng(0)
    for name in INPUTS:
        shape = (6, 1500, 1500) if name == "large.tif" else (2, 40, 50)
        tifffile.imwrite(folder / name, random.integers(0, 60000, shape, np.uint16), photometric="minisblack")
    return [str(folder / name) for name in INPUTS]


def command(inputs, nodes, output, *more):
    return [CLI, "run", *inputs, *nodes, "-o", output, "--device", "cpu", "--memory", "64M", *more]


def content(folder, hidden=True):
    """For each file or Zarr in the folder, all of its bytes."""
    return {
        path.name: path.read_bytes() if path.is_file() else content(path)
        for path in Path(folder).iterdir()
        if hidden or not path.name.startswith(".")
    }


def made_by(inputs, nodes, output):
    subprocess.run(command(inputs, nodes, output), check=True)
    return content(output.parent)


def stop_amid_the_large_input(process, folder, old):
    """It is frozen at a moment when the first input's result is there, and the second's is not."""
    while process.poll() is None:
        process.send_signal(signal.SIGSTOP)
        first_is_done = any(path.stat().st_mtime_ns > old for path in folder.glob("a[._]*"))
        if first_is_done and len(list(folder.glob(".*.part"))) == 1 and not any(folder.glob(".*.part/a_*")):
            return
        if any(folder.glob(".*.rows/[!.]*.csv")):
            return
        process.send_signal(signal.SIGCONT)
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(0.005)
    pytest.fail("The run was never seen at work.")


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGINT, signal.SIGTERM], ids=lambda ending: ending.name)
@pytest.mark.parametrize(("nodes", "name"), OUTPUTS)
def test_a_signal(inputs, tmp_path, nodes, name, ending):
    folder = tmp_path / "out"
    new = made_by(inputs, nodes, tmp_path / "whole" / name)
    old = made_by(inputs, ["-f", "maximum", *nodes], folder / name)
    newest = max(path.stat().st_mtime_ns for path in folder.iterdir())

    # A shell's background jobs inherit an ignored SIGINT.
    heed = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731
    with subprocess.Popen(command(inputs, nodes, folder / name, "--overwrite"), preexec_fn=heed) as process:
        try:
            stop_amid_the_large_input(process, folder, newest)
        finally:
            process.send_signal(ending)
            process.send_signal(signal.SIGCONT)
    assert process.returncode == (-ending if ending == signal.SIGKILL else 1)
    left = content(folder, hidden=False)
    assert left.keys() == old.keys() and left != new
    assert all(left[file] in (old[file], new[file]) for file in left)
    if ending != signal.SIGKILL:
        assert not any(folder.glob(".*.part"))

    subprocess.run(command(inputs, nodes, folder / name, "--resume", "--overwrite"), check=True)
    assert content(folder) == new


def test_a_kill_while_numbered_files_take_their_places(inputs, tmp_path):
    folder, name = tmp_path / "out", "{name}_{z}.tif"
    new = made_by(inputs, IMAGES, tmp_path / "whole" / name)
    with subprocess.Popen(command(inputs, IMAGES, folder / name)) as process:
        try:
            stop_amid_the_large_input(process, folder, 0)
        finally:
            process.kill()
    # That moment is too short to hit, so what it would have left is made up.
    shutil.copy(tmp_path / "whole/large_005.tif", folder)
    subprocess.run(command(inputs, IMAGES, folder / name, "--resume"), check=True)
    assert content(folder) == new


def test_a_run_leaves_alone_what_another_is_writing(inputs, tmp_path):
    new = made_by(inputs, IMAGES, tmp_path / "whole/{name}.zarr")
    both = command(inputs, IMAGES, tmp_path / "out/{name}.zarr", "--overwrite")
    with subprocess.Popen(both) as first:
        try:
            stop_amid_the_large_input(first, tmp_path / "out", 0)
            subprocess.run(both, check=True)
        finally:
            first.send_signal(signal.SIGCONT)
    assert first.returncode == 0
    assert content(tmp_path / "out") == new


@pytest.mark.parametrize(("nodes", "name"), OUTPUTS)
def test_a_limit_on_the_size_of_files(inputs, tmp_path, nodes, name):
    folder = tmp_path / "out"
    new = made_by(inputs, nodes, tmp_path / "whole" / name)
    limit = lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (30_000, 30_000))  # noqa: E731
    done = subprocess.run(command(inputs, nodes, folder / name), preexec_fn=limit, capture_output=True, text=True)
    assert done.returncode == 1 and "large" in done.stderr and "too large" in done.stderr
    assert not any(folder.glob("large*")) and not any(folder.glob(".*.part"))
    subprocess.run(command(inputs, nodes, folder / name, "--resume"), check=True)
    assert content(folder) == new


@pytest.mark.parametrize(("nodes", "name"), OUTPUTS[:3])
def test_a_full_disk(inputs, tmp_path, nodes, name):
    own_mounts = ["unshare", "--user", "--map-root-user", "--mount"]
    if subprocess.run([*own_mounts, "mount", "-t", "tmpfs", "none", tmp_path], capture_output=True).returncode != 0:
        pytest.skip("A small disk cannot be mounted here.")
    new = made_by(inputs, nodes, tmp_path / "whole" / name)
    old = made_by(inputs, ["-f", "maximum", *nodes], tmp_path / "old" / name)
    script = """
        mkdir disk && mount -t tmpfs -o size=36m none disk && cp -a old/. disk || exit
        "$@" --overwrite 2>message
        cp -a disk full && mount -o remount,size=100m disk && "$@" --resume --overwrite && cp -a disk resumed
    """
    subprocess.run(
        [*own_mounts, "sh", "-c", script, "-", *command(inputs, nodes, f"disk/{name}")], cwd=tmp_path, check=True
    )
    assert "the disk is full" in (tmp_path / "message").read_text()
    assert content(tmp_path / "full") == {file: (old if file.startswith("large") else new)[file] for file in old}
    assert content(tmp_path / "resumed") == new
