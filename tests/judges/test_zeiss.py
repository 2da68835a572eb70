"""CZI and LSM."""

import struct
import subprocess

import makers
import numpy as np
import pytest
import tifffile
import zstandard
from numpy.testing import assert_allclose, assert_array_equal
from PIL import Image

RANDOM = np.random.default_rng(0)


def noise(*shape, dtype=np.uint16):
    return RANDOM.integers(1, 250 if dtype == np.uint8 else 60000, shape).astype(dtype)


@pytest.mark.parametrize("compression", ["uncompressed:", "zstd0:", "zstd1:PreProcess=HiLoByteUnpack"])
def test_scenes_that_the_makers_library_writes(cli, compression):
    library = pytest.importorskip("pylibCZIrw.czi", reason="pylibCZIrw is not installed.")
    scenes = noise(2, 2, 3, 2, 21, 30)
    with library.create_czi(str(cli.folder / "a.czi"), compression_options=compression) as file:
        for s, t, z, c in np.ndindex(scenes.shape[:4]):
            file.write(
                scenes[s, t, z, c][..., None], location=(-70 + 100 * s, 9), plane={"T": t, "Z": z, "C": c}, scene=s
            )
        file.write_metadata(channel_names={0: "DAPI", 1: "GFP"}, scale_x=2e-7, scale_y=3e-7, scale_z=1e-6)
    for number, expected in enumerate(scenes):
        pixels, info = cli.opened("a.czi", "--series", number)
        assert_array_equal(pixels, expected)
        assert info["channels"] == ["DAPI", "GFP"]
        assert info["spacing"] == pytest.approx({"x": 0.2, "y": 0.3, "z": 1})


def test_the_higher_tile_lies_on_top_whatever_is_asked_for(cli):
    lower, upper, small = noise(20, 30), noise(20, 30), noise(13, 25)
    packed = {"scheme": 6, "packed": b"\1" + zstandard.compress(upper.tobytes())}
    tiles = [(small, {"X": -8, "shrunk": 2}), (upper, {"X": 12, "Y": 6, "M": 1, **packed}), (lower, {"X": -8, "M": 0})]
    expected = np.zeros((26, 50), np.uint16)
    expected[:20, :30], expected[6:, 20:] = lower, upper
    cli.put("a.czi", makers.czi(tiles))
    assert_array_equal(cli.image("a.czi"), expected)
    assert_array_equal(cli.image("a.czi", "crop:x=15,y=3,width=20,height=20"), expected[3:23, 15:35])
    assert cli.info("a.czi")["levels"] == 2


def test_wells_times_and_airyscans_elements(cli):
    planes = noise(3, 4, 5, 6)
    scene = '<Scene Index="0" Name="P1"><CenterPosition>10.5,-3</CenterPosition><Shape Name="B7"/></Scene>'
    xml = f"<Information><Image><Dimensions><S><Scenes>{scene}</Scenes></S></Dimensions></Image></Information>"
    tiles = [(planes[t, h], {"S": s, "T": t, "H": h}) for s, t, h in np.ndindex(2, 3, 4)]
    pixels, info = cli.opened(cli.put("a.czi", makers.czi(tiles, xml, seconds=[7, 9.5, 12])))
    assert_array_equal(pixels[:, 0], planes)
    assert info["frame_seconds"] == 2.5
    cli.run("out.csv", "a.czi", ["channel", "threshold", "label", "measure"], ["--series", "all"])
    assert {row["well"] for row in cli.rows("out.csv")} == {"B7", ""}


def test_an_acquisition_that_was_stopped(cli):
    planes = noise(3, 2, 5, 6)
    tiles = [(planes[t, z], {"T": t, "Z": z}) for t, z in np.ndindex(3, 2)]
    assert_array_equal(cli.opened(cli.put("a.czi", makers.czi(tiles[:5])))[0][:, :, 0], planes[:2])
    pixels, _ = cli.opened(cli.put("a.czi", makers.czi(tiles[:1] + tiles[2:])))
    assert np.isnan(pixels[0, 1]).all()
    assert_array_equal(pixels[1:, :, 0], planes[1:])


@pytest.mark.parametrize(
    ("dtype", "shape", "code"), [(np.uint8, (), 2), (np.uint16, (), 3), (np.uint8, (3,), 9), (np.uint16, (3,), 10)]
)
def test_jpeg_xr(cli, dtype, shape, code):
    picture = noise(37, 50, *shape, dtype=dtype)
    tifffile.imwrite(cli.folder / "a.tif", picture, metadata=None)
    subprocess.run(["JxrEncApp", "-i", "a.tif", "-o", "a.jxr", "-c", str(code), "-q", "1"], cwd=cli.folder, check=True)
    packed = (cli.folder / "a.jxr").read_bytes()
    pixels, _ = cli.opened(cli.put("a.czi", makers.czi([(picture, {"scheme": 4, "packed": packed})])))
    assert_array_equal(pixels[0, 0], np.atleast_3d(picture).transpose(2, 0, 1))
    cli.put("b.czi", makers.czi([(picture, {"scheme": 4, "packed": packed[:40]})]))
    assert "b.czi" in cli.refusal("info", "b.czi", "--stats")


def test_jpeg(cli):
    picture = np.broadcast_to(np.uint8([200, 90, 30]), (16, 16, 3))
    Image.fromarray(picture.copy()).save(cli.folder / "a.jpg", quality=98)
    tile = picture, {"scheme": 1, "packed": (cli.folder / "a.jpg").read_bytes()}
    assert_allclose(cli.opened(cli.put("a.czi", makers.czi([tile])))[0][0, 0, :, 5, 5], [200, 90, 30], atol=2)


def test_czi_variants_are_refused_by_name(cli):
    tile = noise(4, 4)
    assert "several files" in cli.refusal("info", cli.put("a.czi", makers.czi([(tile, {})], part=1)))
    assert "compression 2" in cli.refusal("info", cli.put("a.czi", makers.czi([(tile, {"scheme": 2})])))
    assert "cut short" in cli.refusal("info", cli.put("a.czi", makers.czi([(tile, {})])[:-30]))


def write_lsm(path, planes, shape, positions=0, gap=0):
    """The directories come first. A gap before each plane takes no room on the disk."""
    _, height, width = planes.shape
    first = 1024 + 128 * len(planes)
    with open(path, "wb") as file:
        file.write((b"II*\0" + struct.pack("<I", 1024) + makers.lsm_info(shape, positions)).ljust(1024, b"\0"))
        for number, plane in enumerate(planes):
            offset = first + number * (gap + plane.nbytes)
            entries = makers.plane_entries(width, height, offset % 2**32) | ({} if number else {34412: (1, 512, 8)})
            file.seek(1024 + 128 * number)
            file.write(makers.tiff_directory(entries, 1152 + 128 * number if number + 1 < len(planes) else 0))
            file.seek(offset)
            file.write(plane.tobytes())


@pytest.mark.parametrize("gap", [0, 900_000_000], ids=["small", "past 4 GiB"])
def test_lsm_positions_of_stacks_in_time(cli, gap):
    fields = noise(2, 2, 3, 5, 6)
    write_lsm(cli.folder / "a.lsm", fields.reshape(-1, 5, 6), fields.shape[1:], positions=2, gap=gap)
    for number, expected in enumerate(fields):
        pixels, info = cli.opened("a.lsm", "--series", number)
        assert_array_equal(pixels[:, :, 0], expected)
        assert (info["spacing"], info["frame_seconds"]) == (pytest.approx({"x": 0.2, "y": 0.2, "z": 1}), 2.5)
