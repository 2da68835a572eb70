"""What the programs are made of."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest

HEAVY = "opencv_imgcodecs", "dcmdata", "hdf5", "openslide", "cfitsio"


def heavy_libraries_for(cli, monkeypatch, output):
    monkeypatch.setenv("LD_DEBUG", "files")
    done = cli.call(cli.write("in.tif", np.ones((8, 8), np.uint8)), "-o", output)
    assert done.returncode == 0
    return [name for name in HEAVY if f"file=lib{name}" in done.stderr]


def test_heavy_libraries_wait_until_a_file_needs_them(cli, monkeypatch):
    assert heavy_libraries_for(cli, monkeypatch, "out.tif") == []
    assert "opencv_imgcodecs" in heavy_libraries_for(cli, monkeypatch, "out.png")


def test_a_missing_plugin_is_named(cli):
    alone = shutil.copy(cli.program, cli.folder)
    words = [alone, "run", cli.write("in.tif", np.ones((8, 8), np.uint8)), "--device", "cpu", "-o", "out.png"]
    done = subprocess.run(words, cwd=cli.folder, capture_output=True, text=True)
    assert done.returncode == 1 and "libreticle-opencv.so" in done.stderr


def test_common_kernels_have_no_float64():
    """On a GeForce card it takes 32 to 64 times as long as float32."""
    files = os.environ.get("RETICLE_PTX")
    if not files:
        pytest.skip("This build has no CUDA kernels.")
    entries = [entry for name in files.split(":") for entry in Path(name).read_text().split(".entry ")[1:]]
    mangled = "\n".join(entry.split("(")[0] for entry in entries)
    names = subprocess.run(["c++filt"], input=mangled, capture_output=True, text=True, check=True).stdout.splitlines()
    has_float64 = {name: ".f64" in entry for name, entry in zip(names, entries, strict=True)}
    sample = "(unsigned char|signed char|unsigned short|short|float)"
    for kernel in (
        f"paintKernel<{sample},",
        f"fixedRegridKernel<{sample}>",
        f"countKernel<{sample},",
        f"rangeKernel<{sample}>",
        r"pointKernel<.*, float>\(",
        "lookUpKernel<",
    ):
        found = [name for name in names if re.search(kernel, name)]
        assert found, kernel
        assert [name for name in found if has_float64[name]] == []
