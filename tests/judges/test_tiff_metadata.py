"""What the programs that write TIFF state about axes, scales and values."""

import struct

import numpy as np
import pytest
import tifffile
from numpy.testing import assert_allclose, assert_array_equal
from pytest import approx

RAMP = np.arange(35, dtype="uint16").reshape(5, 7)


def save(cli, pixels=RAMP, name="a.tif", **options):
    tifffile.imwrite(cli.folder / name, pixels, **{"photometric": "minisblack", "metadata": None, **options})
    return name


def ome_xml(inside, z=1, c=1, t=1):
    return (
        '<OME xmlns="http://www.openmicroscopy.org/Schemas/OME/2016-06"><Image ID="Image:0"><Pixels ID="Pixels:0" '
        f'Type="uint16" DimensionOrder="XYZCT" SizeX="7" SizeY="5" SizeZ="{z}" SizeC="{c}" SizeT="{t}">{inside}'
        "</Pixels></Image></OME>"
    )


@pytest.mark.parametrize("axes", ["TCZYX", "ZTCYX", "CZTYX"])
def test_tifffiles_axes_hold_in_any_order(cli, axes):
    array = np.arange(2 * 6 * 5 * 35, dtype="uint16").reshape(2, 6, 5, 5, 7)
    place = dict(zip(axes, (1, 4, 2, 3, 6), strict=True))
    info = cli.info(save(cli, array, metadata={"axes": axes}), "--at", ",".join(str(place[axis]) for axis in "XYZCT"))
    assert info["values"] == [array[1, 4, 2, 3, 6]]


@pytest.mark.parametrize(("per_inch", "applied"), [(150, False), (1200, False), (50800, True)])
def test_a_printers_resolution_is_offered_and_not_applied(cli, per_inch, applied):
    name = save(cli, resolution=(per_inch, per_inch), resolutionunit="inch")
    assert ("spacing" in cli.info(name)) == applied
    assert ("input.spacing_x" in cli.command("info", name).stderr) != applied


def test_an_electron_microscopes_own_pixel_size_outranks_the_resolution(cli):
    settings = [(34682, "s", 0, "[EScan]\r\nPixelWidth=4e-008\r\nPixelHeight=5e-008\r\n")]
    info = cli.info(save(cli, resolution=(96, 96), resolutionunit="inch", extratags=settings))
    assert (info["spacing"], info["unit"]) == (approx({"x": 40, "y": 50}), "nm")


@pytest.mark.parametrize(
    ("curve", "meant"),
    [
        ("cf=2\nc0=1\nc1=0\nc2=0\nc3=2", lambda x: 1 + 2 * x**3),
        ("cf=4\nc0=3\nc1=0.1", lambda x: 3 * np.exp(x / 10)),
        ("cf=0\nc0=0,5\nc1=2", lambda x: 0.5 + 2 * x),
    ],
)
def test_imagejs_curves_are_applied(cli, curve, meant):
    assert_allclose(cli.image(save(cli, description=f"ImageJ=1.54f\n{curve}\n")), meant(RAMP.astype(float)), rtol=1e-6)


@pytest.mark.parametrize("spelt", ["-3.40282346638529e+38", "-3.40282e+38"])
def test_gdals_missing_value_is_nan(cli, spelt):
    pixels = np.float32([[-3.4028235e38, 2]])
    name = save(cli, pixels, extratags=[(42113, "s", 0, spelt)])
    assert_array_equal(cli.image(name).ravel(), [np.nan, 2])


def test_lsm_has_its_axes_and_its_scale(cli):
    fields = struct.pack("<8x5i12x3d24xH22xd", 7, 5, 3, 1, 2, 1e-7, 1e-7, 4e-7, 6, 2.5).ljust(200, b"\0")
    info = cli.info(save(cli, np.stack([RAMP] * 6), extratags=[(34412, "B", len(fields), fields, True)]))
    assert (info["size"]["z"], info["size"]["t"], info["frame_seconds"]) == (3, 2, 2.5)
    assert info["spacing"] == approx({"x": 0.1, "y": 0.1, "z": 0.4})


def test_scanimage_deals_its_pages_out_or_is_refused(cli):
    settings = "SI.hChannels.channelSave = [1;3]\nSI.hStackManager.numSlices = 3\n"
    info = cli.info(save(cli, np.stack([RAMP] * 12), software=settings))
    assert [info["size"][axis] for axis in "czt"] == [2, 3, 2]
    assert "ScanImage" in cli.refusal("info", save(cli, np.stack([RAMP] * 8), software=settings))


def test_a_plane_that_was_never_taken_is_nan(cli):
    taken = '<TiffData IFD="0"/><TiffData IFD="1" FirstC="1"/><TiffData IFD="2" FirstT="1"/>'
    taken += '<TiffData IFD="3" FirstT="2"/><TiffData IFD="4" FirstC="1" FirstT="2"/>'
    info = cli.info(save(cli, np.stack([RAMP] * 5), description=ome_xml(taken, c=2, t=3)))
    assert (info["size"]["t"], info["nan"], info["mean"]) == (3, RAMP.size, RAMP.mean())


def test_an_ome_tiff_opens_under_a_new_name(cli):
    pointer = '<TiffData PlaneCount="2"><UUID FileName="before.ome.tif">urn:uuid:5</UUID></TiffData>'
    stack = np.stack([RAMP, RAMP + 1])
    assert_array_equal(cli.image(save(cli, stack, "after.ome.tif", description=ome_xml(pointer, z=2))), stack)


def test_an_ome_tiff_reads_no_other_outside_its_folder(cli):
    save(cli, name="private.tif")
    (cli.folder / "inbox").mkdir()
    pointer = '<TiffData><UUID FileName="../private.tif">urn:uuid:5</UUID></TiffData>'
    name = save(cli, np.zeros_like(RAMP), "inbox/a.ome.tif", description=ome_xml(pointer))
    result = cli.command("info", name, "--stats")
    assert "34" not in result.stdout and (result.returncode == 0 or "--allow-outside" in result.stderr)


@pytest.mark.parametrize(
    ("orientation", "upright"), [(2, np.fliplr), (3, np.flip), (5, np.transpose), (6, lambda a: np.rot90(a, -1))]
)
def test_the_orientation_turns_the_display_and_stays_with_the_values(cli, orientation, upright):
    plain = cli.image(save(cli), options=["--as-displayed"])[0]
    name = save(cli, extratags=[(274, "H", 1, orientation)])
    assert_array_equal(cli.image(name, options=["--as-displayed"])[0], upright(plain))
    with tifffile.TiffFile(cli.run("b.tif", name, [])) as file:
        assert file.pages[0].tags["Orientation"].value == orientation
        assert_array_equal(file.asarray(), RAMP)
    assert "--as-displayed" in cli.refusal("run", name, "-o", "b.png")


def test_tifffiles_channels_have_no_alpha_and_its_spacing_counts(cli):
    stated = {"axes": "ZCYX", "unit": "um", "spacing": 3}
    layout = {"photometric": "rgb", "planarconfig": "separate", "resolution": (4, 4)}
    info = cli.info(save(cli, np.ones((2, 4, 5, 7), "uint16"), metadata=stated, **layout))
    assert (info["rgb"], info["alpha"], info["spacing"]) == (False, False, {"x": 0.25, "y": 0.25, "z": 3})


def test_a_geotiff_in_metres_has_its_pixel_size(cli):
    tags = [(33550, "d", 3, (30, 30, 0)), (34735, "H", 8, (1, 1, 0, 1, 3076, 0, 1, 9001))]
    assert cli.info(save(cli, extratags=tags))["spacing"] == {"x": 30, "y": 30}
