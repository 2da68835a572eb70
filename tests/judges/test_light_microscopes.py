"""The formats of Nikon, Leica, Olympus, Imaris, MetaMorph, Micro-Manager and BigDataViewer."""

import gzip
import io
import json
import struct
import subprocess

import h5py
import makers
import numpy as np
import pytest
import tifffile
from numpy.testing import assert_array_equal

IMAGE = np.random.default_rng(0).integers(1, 60000, (2, 3, 2, 5, 7), np.uint16)
"""It is t, z, c, y, x."""

TIME = {"eType": 1, "uLoopPars": {"uiCount": 2, "dStart": 0.0, "dPeriod": 300.0, "dDuration": 0.0}}
STACK = {"eType": 4, "uLoopPars": {"uiCount": 3, "dZStep": 1.5}}


def frames_of(image):
    return list(np.moveaxis(image, -3, -1).reshape(-1, *image.shape[-2:], image.shape[-3]))


@pytest.mark.parametrize("how", [{}, {"padding": 4}, {"padding": 2, "compression": 0}, {"version": 2}], ids=str)
def test_nd2(cli, how):
    pixels, info = cli.opened(cli.put("a.nd2", makers.nd2(frames_of(IMAGE), [TIME, STACK], **how)))
    assert_array_equal(pixels, IMAGE)
    assert (info["spacing"], info["channels"]) == ({"x": 0.25, "y": 0.25, "z": 1.5}, ["Dye 0", "Dye 1"])
    assert info["frame_seconds"] == pytest.approx(0.3)
    assert_array_equal(cli.image("a.nd2", "crop:x=2,y=1,width=3,height=3"), IMAGE[..., 1:4, 2:5])


def test_nd2_positions_and_phases_that_are_switched_off(cli):
    points = [{"dPosName": name, "dPosX": 1.0, "dPosY": 2.0} for name in ("A1", "A2", "A3")]
    positions = {"eType": 2, "uLoopPars": {"uiCount": 3, "Points": points}, "pItemValid": b"\1\0\1"}
    phases = {"uiCount": 9, "pPeriod": [{"uiCount": 1}, {"uiCount": 7}, {"uiCount": 1}], "pPeriodValid": b"\1\0\1"}
    both = np.stack([IMAGE, IMAGE[::-1]], 1)
    cli.put("a.nd2", makers.nd2(frames_of(both), [{"eType": 8, "uLoopPars": phases}, positions, STACK]))
    assert_array_equal(cli.opened("a.nd2", "--series", "A1")[0], IMAGE)
    assert_array_equal(cli.opened("a.nd2", "--series", "A3")[0], IMAGE[::-1])


def test_nd2_stacks_within_a_phase(cli):
    phases = {"uiCount": 1, "pPeriod": [{"uiCount": 2}], "pSubLoops": [{"ppNextLevelEx": [{"SLxExperiment": STACK}]}]}
    cli.put("a.nd2", makers.nd2(frames_of(IMAGE), [{"eType": 8, "uLoopPars": phases}]))
    assert_array_equal(cli.opened("a.nd2")[0], IMAGE)


def test_nd2_that_is_unfinished_or_not_understood(cli):
    frames = frames_of(IMAGE)
    assert_array_equal(cli.opened(cli.put("a.nd2", makers.nd2(frames[:4], [TIME, STACK])))[0], IMAGE[:1])
    assert "lossy" in cli.refusal("info", cli.put("a.nd2", makers.nd2(frames, compression=1)))
    assert "custom loop" in cli.refusal("info", cli.put("a.nd2", makers.nd2(frames, [TIME | {"eType": 7}])))
    assert "custom loop" in cli.refusal("info", cli.put("a.nd2", makers.nd2(frames, [TIME])))
    assert "cut short" in cli.refusal("info", cli.put("a.nd2", makers.nd2(frames)[:-1]))
    assert "JPEG 2000" in cli.refusal("info", cli.put("a.nd2", b"\0\0\0\x0cjP  \r\n\x87\n" + bytes(99)))


@pytest.mark.parametrize("order", ["tzcyx", "ctzyx", "tzycx", "tzyxc"])
def test_lif_of_12_bits_in_any_order(cli, order):
    stored = np.ascontiguousarray(IMAGE.transpose(["tzcyx".index(axis) for axis in order]))
    axes = [{"x": 1, "y": 2, "z": 3, "t": 4, "c": "c"}[axis] for axis in order]
    pixels, info = cli.opened(cli.put("a.lif", makers.lif(stored, axes, {3: -2e-6, 4: 30}, bits=12)))
    assert_array_equal(pixels, IMAGE)
    assert (info["spacing"], info["frame_seconds"]) == (pytest.approx({"x": 1, "y": 1, "z": 2}), 30)


def test_lif_colour_is_stored_blue_first(cli):
    picture = np.arange(60, dtype=np.uint8).reshape(4, 5, 3)
    pixels, info = cli.opened(cli.put("a.lif", makers.lif(picture, [2, 1, "c"], tags=(3, 2, 1))))
    assert info["rgb"]
    assert_array_equal(pixels[0, 0], picture.transpose(2, 0, 1)[::-1])


def test_lif_xz_scan(cli):
    pixels, info = cli.opened(cli.put("a.lif", makers.lif(IMAGE[0, :, 0].copy(), [2, 3, 1], {2: 3e-6, 3: 2e-6})))
    assert_array_equal(pixels[0, :, 0], IMAGE[0, :, 0])
    assert info["spacing"] == pytest.approx({"x": 1, "y": 2, "z": 3})


def test_lif_tiles_lie_where_the_stage_was(cli):
    tiles = IMAGE[:, 0, 0].copy()
    listed = '<Tile PosX="0.01" PosY="0.02"/><Tile PosX="0.010001" PosY="0.019995"/>'
    scan = f'<Attachment Name="TileScanInfo" FlipX="0" FlipY="1" SwapXY="1">{listed}</Attachment>'
    expected = np.zeros((6, 12), np.uint16)
    expected[:5, :7], expected[1:, 5:] = tiles
    assert_array_equal(cli.image(cli.put("a.lif", makers.lif(tiles, [10, 2, 1], more=scan))), expected)
    assert_array_equal(cli.image(cli.put("a.lif", makers.lif(tiles, [10, 2, 1])), options=["--series", 1]), tiles[1])


def settings(text):
    return ("\ufeff" + text.replace("\n", "\r\n")).encode("utf-16-le")


def fluoview_files():
    """The main file, and the others by name."""
    files = {}
    for t, z, c in np.ndindex(IMAGE.shape[:3]):
        name, plane = f"s_C{2 * c + 1:03}Z{z + 1:03}T{t + 1:03}", io.BytesIO()
        tifffile.imwrite(plane, IMAGE[t, z, c], metadata=None)
        scale = 'WidthConvertValue=0,207.0\nWidthUnit="um"\nHeightConvertValue=2\nHeightUnit="ms"'
        files[f"{name}.tif"] = plane.getvalue()
        files[f"{name}.pty"] = settings(
            f"[Image Parameters]\n{scale}\n[Axis 4 Parameters]\nAbsPositionValue={4000 * t}"
        )
    axes = (
        '[Axis 3 Parameters Common]\nAxisCode="Z"\nInterval=500\nPixUnit="nm"\n[Axis 4 Parameters Common]\nAxisCode="T"'
    )
    return settings(f'{axes}\n[Channel 1 Parameters]\nCH Name="CH1"\n[Channel 3 Parameters]\nCH Name="TD1"'), files


@pytest.mark.parametrize("name", ["a.oif", "a.oib"])
def test_fluoview(cli, name):
    main, files = fluoview_files()
    if name == "a.oif":
        for member, content in files.items():
            cli.put(f"a.oif.files/{member}", content)
        cli.put(name, main)
    else:
        lines = ["[OibSaveInfo]", "MainFileName=Stream99"]
        for number, (member, content) in enumerate(files.items()):
            cli.put(f"Storage1/Stream{number}", content.ljust(5000 * (number == 2), b"\0"))
            lines.append(f"Stream{number}=Storage1/{member}")
        streams = cli.put("OibInfo.txt", settings("\n".join(lines))), cli.put("Stream99", main), "Storage1"
        subprocess.run(["gsf", "createole", name, *streams], cwd=cli.folder, check=True, capture_output=True)
        cli.put(name, (cli.folder / name).read_bytes())
    pixels, info = cli.opened(name)
    assert_array_equal(pixels, IMAGE)
    assert (info["channels"], info["frame_seconds"]) == (["CH1", "TD1"], 4)
    assert [info["spacing"].get(axis) for axis in "xyz"] == [pytest.approx(0.207), None, pytest.approx(0.5)]


def test_a_plane_that_is_no_tiff(cli):
    cli.put("a.oif.files/s_C001.tif", b" ")
    assert "s_C001.tif" in cli.refusal("info", cli.put("a.oif", b"[a]"))


def test_oir_goes_on_in_further_files(cli):
    cli.put("a.oir", makers.oir(IMAGE, [0]))
    assert "fewer planes" in cli.command("info", "a.oir").stderr
    cli.put("a_00001", makers.oir(IMAGE, [1]))
    pixels, info = cli.opened("a.oir")
    assert_array_equal(pixels, IMAGE)
    assert (info["spacing"], info["channels"], info["frame_seconds"]) == (
        {"x": 0.2, "y": 0.3, "z": 0.8},
        ["CH1", "CH2"],
        1.5,
    )


@pytest.mark.parametrize("compression", ["gzip", 32004], ids=["gzip", "LZ4"])
def test_imaris_is_cropped_to_its_stated_size(cli, compression):
    def spell(group, **texts):
        for key, text in texts.items():
            group.attrs[key] = np.frombuffer(str(text).encode(), "S1")

    with h5py.File(cli.folder / "a.ims", "w") as file:
        for level, t, c in np.ndindex(2, 2, 2):
            volume = IMAGE[t, :, c, :: level + 1, :: level + 1]
            group = file.create_group(f"DataSet/ResolutionLevel {level}/TimePoint {t}/Channel {c}")
            group.create_dataset("Data", (4, 8, 8), "u2", chunks=(2, 8, 8), compression=compression)[
                tuple(map(slice, volume.shape))
            ] = volume
            spell(group, **{f"ImageSize{axis}": side for axis, side in zip("ZYX", volume.shape, strict=True)})
        spell(file.create_group("DataSetInfo/Image"), ExtMin0=1, ExtMax0=4.5, ExtMax1=2.5, ExtMax2=6, Unit="mm")
        spell(
            file.create_group("DataSetInfo/TimeInfo"),
            TimePoint1="2025-12-31 23:59:59.500",
            TimePoint2="2026-01-01 00:00:02.000",
        )
        for c in range(2):
            spell(file.create_group(f"DataSetInfo/Channel {c}"), Name=f"{c} {'long ' * 20}name", Color="1.0 0 0")
    pixels, info = cli.opened("a.ims")
    assert_array_equal(pixels, IMAGE)
    assert (info["spacing"], info["unit"], info["frame_seconds"]) == ({"x": 0.5, "y": 0.5, "z": 2}, "mm", 2.5)
    assert info["channels"][1].endswith("long name") and info["levels"] == 2


def test_stk_is_a_stack_or_a_time_series(cli):
    planes = IMAGE[0, :, 0].copy()
    pixels, info = cli.opened(cli.put("a.stk", makers.stk(planes, 5)))
    assert_array_equal(pixels[0, :, 0], tifffile.imread(cli.folder / "a.stk"))
    assert info["spacing"] == {"x": 0.13, "y": 0.14, "z": 0.5}
    pixels, info = cli.opened(cli.put("a.stk", makers.stk(planes, 0)))
    assert_array_equal(pixels[:, 0, 0], planes)
    assert info["frame_seconds"] == 0.25


def test_a_metamorph_set(cli):
    lines = {"DoTimelapse": "TRUE", "DoStage": "TRUE", "Stage1": '"B2"', "Stage2": '"B3"', "DoWave": "TRUE"}
    lines |= {"WaveName1": '"DAPI"', "WaveName2": '"GFP_s"', "DoZSeries": "TRUE", "ZStepSize": "0,70"}
    cli.put(
        "a.nd",
        ('"NDInfoFile", Version 1.0\r\n' + "".join(f'"{key}", {value}\r\n' for key, value in lines.items())).encode(),
    )
    for s, t, c in np.ndindex(2, 2, 2):
        ending = f"w{c + 1}{['DAPI', 'GFP_s'][c]}_s{s + 1}_t{t + 1}.STK"
        cli.put(f"a_{ending}", makers.stk(IMAGE[t, :, c] + s, 5))
        cli.put(f"a2_{ending}", b"another set")
    cli.put("a_w1DAPI_thumb_s1_t1.TIF", b"a thumbnail")
    pixels, info = cli.opened("a.nd", "--series", "B3")
    assert_array_equal(pixels, IMAGE + 1)
    assert (info["channels"], info["spacing"]["z"]) == (["DAPI", "GFP_s"], 0.7)


def test_ndtiff_goes_by_its_index(cli):
    pages = []
    for position, c, z, t in list(np.ndindex(2, 2, 3, 2)):
        axes = {"time": 1 - t, "z": z - 1, "channel": ["GFP", "DAPI"][c], "position": position}
        pages.append(
            (axes, IMAGE[1 - t, z, c] + position, {"ElapsedTime-ms": 800 * (1 - t), "ZPosition_um_Intended": 9 - 2 * z})
        )
    tiff, index = makers.ndtiff(pages)
    assert "NDTiff.index" in cli.refusal("info", cli.put("set/a.tif", tiff))
    cli.put("set/NDTiff.index", index + bytes(40))
    for name in ("set", "set/a.tif"):
        pixels, info = cli.opened(name, "--series", "position 1")
        assert_array_equal(pixels, IMAGE + 1)
    assert (info["spacing"], info["channels"], info["frame_seconds"]) == (
        {"x": 0.5, "y": 0.5, "z": 2},
        ["GFP", "DAPI"],
        0.8,
    )


@pytest.mark.parametrize("kind", ["hdf5", "n5"])
def test_big_data_viewer(cli, kind):
    setups = "".join(
        f"<ViewSetup><id>{2 * angle + c}</id><size>7 5 3</size>"
        "<voxelSize><unit>micron</unit><size>1 2 3</size></voxelSize>"
        f"<attributes><channel>{c}</channel><angle>{angle}</angle></attributes></ViewSetup>"
        for angle, c in np.ndindex(2, 2)
    )
    loader = f'<ImageLoader format="bdv.{kind}"><{kind} type="relative">a.{kind}</{kind}></ImageLoader>'
    times = '<Timepoints type="pattern"><integerpattern>0-5:5</integerpattern></Timepoints>'
    sequence = f"{loader}<ViewSetups>{setups}</ViewSetups>{times}"
    xml = f"<SpimData><SequenceDescription>{sequence}</SequenceDescription></SpimData>"
    with h5py.File(cli.folder / "a.hdf5", "w") as file:
        for setup, t in np.ndindex(4, 2):
            volume, folder = IMAGE[t, :, setup % 2] + setup // 2, f"a.n5/setup{setup}/timepoint{5 * t}/s0"
            file[f"t{5 * t:05}/s{setup:02}/0/cells"] = volume.view(np.int16)
            attributes = {
                "dimensions": [7, 5, 3],
                "blockSize": [4, 8, 8],
                "dataType": "uint16",
                "compression": {"type": "gzip"},
            }
            cli.put(f"{folder}/attributes.json", json.dumps(attributes).encode())
            for x in range(2):
                block = volume[..., 4 * x : 4 * x + 4].astype(">u2")
                cli.put(
                    f"{folder}/{x}/0/0", struct.pack(">HH3I", 0, 3, *block.shape[::-1]) + gzip.compress(block.tobytes())
                )
    pixels, info = cli.opened(cli.put("a.xml", xml.encode()), "--series", 1)
    assert_array_equal(pixels, IMAGE + 1)
    assert (info["spacing"], info["unit"]) == ({"x": 1, "y": 2, "z": 3}, "um")
    assert "outside" in cli.refusal("info", cli.put("below/a.xml", xml.replace(">a.", ">../a.").encode()))
