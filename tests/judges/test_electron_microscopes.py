"""The formats of Gatan and FEI."""

import json

import h5py
import makers
import numpy as np
import pytest
from numpy.testing import assert_array_equal

FRAMES = np.random.default_rng(0).integers(1, 60000, (3, 5, 7), np.uint16)


@pytest.mark.parametrize("version", [3, 4])
@pytest.mark.parametrize(("unit", "axis"), [("nm", "z"), ("eV", "c"), ("s", "t"), ("", "z")])
def test_gatans_third_axis_goes_by_its_unit(cli, version, unit, axis):
    pixels, info = cli.opened(cli.put("a.dm", makers.dm(version, FRAMES, 10, ["µm", "A", unit])))
    assert_array_equal(pixels.squeeze(), FRAMES)
    assert info["size"][axis] == 3
    assert [info["spacing"].get(key) for key in "xyz"] == pytest.approx([0.5, 0.5e-4, 0.5e-3 if unit == "nm" else None])
    assert unit != "eV" or info["channels"] == ["50 eV", "50.5 eV", "51 eV"]


def test_gatans_colour_and_what_is_refused(cli):
    colour = np.uint32([[0xFF030201, 0xFF060504]])
    assert cli.opened(cli.put("a.dm4", makers.dm(4, colour, 23, [])))[0].ravel().tolist() == [3, 6, 2, 5, 1, 4]
    assert "complex" in cli.refusal("info", cli.put("a.dm4", makers.dm(4, FRAMES.astype("c8"), 3, [])))
    assert "4D" in cli.refusal("info", cli.put("a.dm4", makers.dm(4, np.stack([FRAMES] * 2), 10, [])))


@pytest.mark.parametrize("version", [0x210, 0x220])
def test_tia_series(cli, version):
    pixels, info = cli.opened(cli.put("a.ser", makers.ser(FRAMES, version, 2e-9)))
    assert_array_equal(pixels[:, 0, 0], FRAMES)
    assert (info["spacing"]["x"], info["unit"]) == (pytest.approx(2), "nm")
    assert not cli.info(cli.put("diffraction.ser", makers.ser(FRAMES, version, 1e8))).get("spacing", {}).get("x")


def test_velox_has_a_series_for_each_detector(cli):
    with h5py.File(cli.folder / "a.emd", "w") as file:
        file["Version"], file["Application/Velox"] = "{}", "{}"
        for number, name in enumerate(["HAADF", "BF"]):
            result = {
                "Detector": name,
                "PixelSize": {"width": "2e-10", "height": "3e-10"},
                "PixelUnitX": "m",
                "PixelUnitY": "m",
            }
            text = json.dumps({"BinaryResult": result, "Scan": {"FrameTime": "1.25"}}).encode().ljust(600, b"\0")
            file[f"Data/Image/{number}/Data"] = np.moveaxis(FRAMES + number, 0, -1)
            file[f"Data/Image/{number}/Metadata"] = np.stack([np.frombuffer(text, np.uint8)] * 3, 1)
    pixels, info = cli.opened("a.emd", "--series", "BF")
    assert_array_equal(pixels[:, 0, 0], FRAMES + 1)
    assert (info["spacing"]["y"], info["frame_seconds"]) == (pytest.approx(0.3), 1.25)
