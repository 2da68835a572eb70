"""What Reticle deflates, other programs read."""

import gzip

import numpy as np
import pytest
import tifffile
from numpy.testing import assert_array_equal


def is_deflated(path):
    with tifffile.TiffFile(path) as file:
        return {page.compression for page in file.pages} == {tifffile.COMPRESSION.ADOBE_DEFLATE}


@pytest.mark.parametrize("name", ["out.tif", "out.ome.tif"])
@pytest.mark.parametrize("dtype", [np.uint8, np.uint16, np.float32, np.int32])
@pytest.mark.parametrize("memory", ["1M", "1G"])
def test_compressed_tiff_comes_back(cli, name, dtype, memory):
    image = np.random.default_rng(0).poisson(20, (2, 3, 2, 333, 1001)).astype(dtype)
    output = cli.run(name, image, ["maximum:radius=0"], ["--compress", "--memory", memory], axes="TZCYX")
    assert is_deflated(output) and output.stat().st_size < image.nbytes
    assert_array_equal(tifffile.imread(output), image)
    assert_array_equal(tifffile.imread(cli.run("back.tif", name, [])), image)


def test_only_labels_are_compressed_unasked(cli, texture):
    assert not is_deflated(cli.run("out.tif", texture, ["median"]))
    packed = cli.run("packed.tif", texture, ["threshold", "label"])
    plain = cli.run("plain.tif", texture, ["threshold", "label"], ["--no-compress"])
    assert is_deflated(packed) and not is_deflated(plain)
    assert_array_equal(tifffile.imread(packed), tifffile.imread(plain))


@pytest.mark.parametrize("levels", [3, 65536], ids=["even", "noise"])
def test_gzip_of_many_pieces_is_one_stream(cli, levels):
    image = np.random.default_rng(0).integers(0, levels, (21, 500, 510)).astype(np.uint16)
    plain = cli.run("out.nii", image, []).read_bytes()
    assert gzip.decompress(cli.run("out.nii.gz", image, []).read_bytes())[-image.nbytes :] == plain[-image.nbytes :]
    assert_array_equal(cli.image("out.nii.gz"), image)
