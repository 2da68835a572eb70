"""NIfTI, NRRD, MetaImage, DeltaVision, HDF5 and Zarr: what they state, and what they may read."""

import base64
import json
import struct

import h5py
import nibabel
import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from pytest import approx

BLOCK = np.arange(120, dtype="int16").reshape(4, 5, 6)


def test_nifti_goes_by_its_sform_and_keeps_its_space(cli):
    affine = np.diag([3.0, 3, 5, 1])
    image = nibabel.Nifti1Image(BLOCK, None)
    image.header.set_sform(affine, "talairach")
    image.to_filename(cli.folder / "a.nii")
    assert (cli.info("a.nii")["spacing"], cli.info("a.nii")["unit"]) == ({"x": 3, "y": 3, "z": 5}, "mm")
    saved = nibabel.load(cli.run("b.nii", "a.nii", ["median"]))
    assert saved.header["sform_code"] == 3
    assert_allclose(saved.affine, affine)


@pytest.mark.parametrize("ending", [".hdr", ".hdr.gz"])
@pytest.mark.parametrize("order", "<>")
def test_analyze_has_spms_slope(cli, ending, order):
    image = nibabel.Spm99AnalyzeImage(BLOCK.T, np.diag([2, 2, 4, 1]), nibabel.Spm99AnalyzeHeader(endianness=order))
    image.set_data_dtype("int16")
    image.header.set_slope_inter(0.5)
    image.to_filename(cli.folder / f"a{ending}")
    assert_array_equal(cli.image(f"a{ending}"), BLOCK / 2)
    assert cli.info(f"a{ending}")["spacing"] == {"x": 2, "y": 2, "z": 4}


@pytest.mark.parametrize(
    "header",
    [
        "NRRD0004\ntype: uint8\ndimension: 2\nsizes: 2 2\nencoding: raw\nspacings: 0.5 0.25\n\n",
        "NRRD0004\ntype: uint8\ndimension: 2\nsizes: 2 2\nencoding: raw\nspacings: 0,5 0,25\n\n",
        "NDims = 2\nDimSize = 2 2\nElementSpacing = 0,5 0,25 1\nElementType = MET_UCHAR\nElementDataFile = LOCAL\n",
    ],
)
def test_lengths_with_no_unit_are_millimetres(cli, header):
    (cli.folder / "a").write_text(header + "abcd")
    assert (cli.info("a")["spacing"], cli.info("a")["unit"]) == ({"x": 0.5, "y": 0.25}, "mm")


def test_decimal_commas_in_a_vector_are_refused(cli):
    header = "NRRD0004\ntype: uint8\ndimension: 2\nsizes: 2 2\nencoding: raw\nspace dimension: 2\n"
    (cli.folder / "a").write_text(header + "space directions: (1,5,0) (0,1,5)\n\nabcd")
    assert "space directions" in cli.refusal("info", "a")


@pytest.mark.parametrize("ending", [".nii", ".nrrd", ".mha", ".mrc", ".tif", ".ome.zarr"])
def test_a_saved_file_makes_up_no_spacing(cli, ending):
    cli.run(f"a{ending}", BLOCK, [], spacing=(2, 2))
    assert list(cli.info(f"a{ending}")["spacing"]) == ["x", "y"]


@pytest.mark.parametrize("ending", [".nii", ".nrrd", ".mha", ".tif", ".ome.zarr"])
def test_labels_of_planes_stay_areas(cli, ending):
    cli.run(f"a{ending}", np.ones((2, 3, 3), "uint8"), ["threshold:value=0", "label:dims=2"], spacing=(7, 1, 1))
    assert cli.table(f"a{ending}", "measure")["pixels"].tolist() == [9, 9]
    assert cli.table(f"a{ending}", "measure")["unit"][0] in ("um", "mm")
    assert cli.table(f"a{ending}", "measure")["size"][0] in (approx(9), approx(9e-6))


@pytest.mark.parametrize(("sequence", "axes"), [(0, "ctz"), (1, "tzc"), (2, "tcz")])
@pytest.mark.parametrize("order", "<>")
def test_deltavision_is_in_micrometres_and_in_its_own_order(cli, sequence, axes, order):
    size, place = {"z": 4, "c": 2, "t": 3}, {"z": 1, "c": 1, "t": 2}
    planes = np.arange(24, dtype=f"{order}u2").reshape([size[axis] for axis in axes])
    header = struct.pack(f"{order}4i24x3f44xH82x2H12xH", 1, 1, 24, 6, 0.1, 0.1, 0.3, 0xC0A0, 3, sequence, 2)
    (cli.folder / "a.dv").write_bytes(header.ljust(1024, b"\0") + planes.tobytes())
    info = cli.info("a.dv", "--at", "0,0,1,1,2")
    assert info["values"] == [planes[tuple(place[axis] for axis in axes)]]
    assert (info["spacing"], info["unit"]) == ({"x": 0.1, "y": 0.1, "z": 0.3}, "um")


def test_bigdataviewer_is_unsigned(cli):
    with h5py.File(cli.folder / "a.h5", "w") as file:
        file["s00/resolutions"] = file["s00/subdivisions"] = np.ones((2, 3))
        file["t00000/s00/0/cells"] = -BLOCK
    assert cli.info("a.h5")["max"] == 65535


def draw_on(path, source, way):
    with h5py.File(path, "w") as file:
        if way == "link":
            file["image"] = h5py.ExternalLink(source, "image")
        elif way == "virtual":
            layout = h5py.VirtualLayout(BLOCK.shape, BLOCK.dtype)
            layout[:] = h5py.VirtualSource(source, "image", BLOCK.shape)
            file.create_virtual_dataset("image", layout)
        else:
            file.create_dataset("image", BLOCK.shape, BLOCK.dtype, external=[(source + ".raw", 0, BLOCK.nbytes)])


def put_source(path):
    path.parent.mkdir(exist_ok=True)
    BLOCK.tofile(f"{path}.raw")
    with h5py.File(path, "w") as file:
        file["image"] = BLOCK


@pytest.mark.parametrize("way", ["link", "virtual", "external"])
def test_hdf5_draws_only_on_its_own_folder(cli, way):
    for source in ("inbox/near.h5", "far.h5"):
        put_source(cli.folder / source)
    draw_on(cli.folder / "inbox/a.h5", "near.h5", way)
    assert_array_equal(cli.image("inbox/a.h5"), BLOCK)
    draw_on(cli.folder / "inbox/b.h5", "../far.h5", way)
    draw_on(cli.folder / "inbox/through.h5", "b.h5", "link")
    for name in ("inbox/b.h5", "inbox/through.h5"):
        assert "--allow-outside" in cli.refusal("info", name)
        assert cli.info(name, "--allow-outside")["max"] == BLOCK.max()
    # HDF5 also looks in the working folder.
    draw_on(cli.folder / "inbox/c.h5", "far.h5", way)
    assert "far.h5" in cli.refusal("info", "inbox/c.h5")


@pytest.mark.parametrize("way", ["virtual", "external"])
def test_a_missing_source_is_not_filled_in(cli, way):
    draw_on(cli.folder / "a.h5", "gone.h5", way)
    assert "gone.h5" in cli.refusal("info", "a.h5")


def test_a_link_leads_no_header_out_of_its_folder(cli):
    put_source(cli.folder / "private")
    (cli.folder / "inbox").mkdir()
    (cli.folder / "inbox/a.raw").symlink_to("../private.raw")
    header = "NDims = 2\nDimSize = 2 2\nElementType = MET_UCHAR\nElementDataFile = a.raw\n"
    (cli.folder / "inbox/a.mhd").write_text(header)
    assert "--allow-outside" in cli.refusal("info", "inbox/a.mhd")


def zarr_array(folder, attributes, fill):
    folder.mkdir()
    layout = {"zarr_format": 2, "shape": [1, 3], "chunks": [1, 3], "dtype": "<f4", "order": "C", "fill_value": fill}
    (folder / ".zarray").write_text(json.dumps(layout))
    (folder / ".zattrs").write_text(json.dumps(attributes))
    np.float32([0, -99, 4]).tofile(folder / "0.0")


@pytest.mark.parametrize(
    ("attributes", "fill", "missing"),
    [
        ({"_ARRAY_DIMENSIONS": ["y", "x"]}, -99, 1),
        ({"_ARRAY_DIMENSIONS": ["y", "x"]}, 0, 0),
        ({}, -99, 0),
        ({"_FillValue": base64.b64encode(struct.pack("<d", -99)).decode()}, 0, 1),
    ],
)
def test_only_xarrays_fill_value_stands_for_none(cli, attributes, fill, missing):
    zarr_array(cli.folder / "a.zarr", attributes, fill)
    assert cli.info("a.zarr")["nan"] == missing


def test_a_zarr_chunk_may_not_lie_elsewhere(cli):
    zarr_array(cli.folder / "a.zarr", {}, 0)
    (cli.folder / "a.zarr/0.0").rename(cli.folder / "private")
    (cli.folder / "a.zarr/0.0").symlink_to("../private")
    assert "--allow-outside" in cli.refusal("run", "a.zarr", "-o", "a.tif")


@pytest.mark.parametrize(("names", "axes"), [(["time", "north", "east"], "tyx"), (["y", "x", "band"], "yxc")])
def test_one_unknown_name_leaves_the_other_axes_theirs(cli, names, axes):
    with h5py.File(cli.folder / "a.h5", "w") as file:
        for dimension, name in zip(file.create_dataset("image", data=BLOCK).dims, names, strict=True):
            dimension.label = name
    assert tuple(cli.info("a.h5")["size"][axis] for axis in axes) == BLOCK.shape


def test_a_nrrd_may_state_the_ends_of_its_axes(cli):
    header = "NRRD0004\ntype: uint8\ndimension: 2\nsizes: 2 2\nencoding: raw\ncenters: cell node\n"
    (cli.folder / "a").write_text(header + "axis mins: 0 1\naxis maxs: 6 7\n\nabcd")
    assert cli.info("a")["spacing"] == {"x": 3, "y": 6}
