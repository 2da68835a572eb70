"""Runs reticle-cli on arrays, on each device, so that SciPy and scikit-image can judge the results."""

import csv
import functools
import hashlib
import json
import os
import subprocess
from pathlib import Path

import numpy as np
import pytest
import tifffile
from scipy import ndimage as ndi

ROOT = Path(__file__).resolve().parents[2]
CLI = Path(os.environ.get("RETICLE_CLI", ROOT / "build/bin/reticle-cli")).resolve()


class Reticle:
    root, program = ROOT, CLI

    def __init__(self, folder, device):
        self.folder, self.device = folder, device

    def command(self, *words):
        return subprocess.run([CLI, *map(str, words)], cwd=self.folder, capture_output=True, text=True, timeout=300)

    def call(self, *words):
        return self.command("run", *words, "--device", self.device, "--overwrite")

    def info(self, name, *options):
        result = self.command("info", name, "--json", "--stats", *options)
        assert result.returncode == 0, result.stderr
        return json.loads(result.stdout)

    def refusal(self, *words):
        result = self.command(*words)
        assert result.returncode in (1, 2)
        return result.stderr

    def write(self, name, array, axes=None, spacing=None):
        """Spacing is in micrometres, in NumPy's order."""
        metadata = {"axes": axes or "ZYX"[-array.ndim :]}
        for axis, step in zip("XYZ", reversed(spacing or ()), strict=False):
            metadata[f"PhysicalSize{axis}"] = step
        tifffile.imwrite(self.folder / name, array, ome=True, photometric="minisblack", metadata=metadata)
        return name

    def put(self, name, content):
        """RETICLE_KEEP_INPUTS names a folder that gets a copy, for the fuzzer to start from."""
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_bytes(content)
        if kept := os.environ.get("RETICLE_KEEP_INPUTS"):
            Path(kept, hashlib.sha1(content).hexdigest()).write_bytes(content)
        return name

    def opened(self, name, *options):
        """The pixels as t, z, c, y, x, and what `info` says."""
        info = self.info(name, *options)
        with tifffile.TiffFile(self.run("opened.ome.tif", name, [], options)) as file:
            pixels = np.stack([page.asarray() for page in file.pages])
        return pixels.reshape([info["size"][axis] for axis in "tzcyx"]), info

    def run(self, output, image, filters, options=(), **layout):
        name = image if isinstance(image, str) else self.write("in.tif", image, **layout)
        result = self.call(name, *(word for node in filters for word in ("-f", node)), *options, "-o", output)
        assert result.returncode == 0, result.stderr
        return self.folder / output

    def image(self, image, *filters, **settings):
        return tifffile.imread(self.run("out.tif", image, filters, **settings))

    def table(self, image, *filters, **settings):
        return self.read_table(self.run("out.csv", image, filters, **settings))

    def rows(self, name):
        """Each row's cells as text, by their columns' names."""
        with open(self.folder / name, encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    def read_table(self, name):
        with open(self.folder / name, encoding="utf-8-sig", newline="") as file:
            names, *rows = csv.reader(file)
        texts = "file", "unit", "rim_unit", "warnings", "series_name", "well", "condition", "label_name", "label_class"
        return {
            name: np.array(
                [row[index] if name in texts else row[index] or "nan" for row in rows], str if name in texts else float
            )
            for index, name in enumerate(names)
        }


@functools.cache
def has_cuda():
    return "cuda:" in subprocess.run([CLI, "devices"], capture_output=True, text=True, check=True).stdout


@pytest.fixture(params=["cpu", "cuda"])
def reticle(request, tmp_path):
    if request.param == "cuda" and not has_cuda() and not os.environ.get("RETICLE_REQUIRE_GPU"):
        pytest.skip("There is no CUDA device.")
    return Reticle(tmp_path, request.param)


@pytest.fixture
def cli(tmp_path):
    """For what is the same on every device."""
    return Reticle(tmp_path, "cpu")


@pytest.fixture(params=[(61, 83), (9, 37, 41)], ids=["plane", "volume"])
def texture(request):
    """Blotches with noise on them, as float32 from about 20 to 200."""
    random = np.random.default_rng(1)
    smooth = ndi.gaussian_filter(random.normal(size=request.param), 2.5)
    return (110 + 22 * smooth / smooth.std() + random.normal(0, 3, request.param)).astype(np.float32)
