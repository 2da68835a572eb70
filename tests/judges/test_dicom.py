"""What DICOM files state about values, places and times, in files that pydicom writes."""

import gzip
import struct
import subprocess

import nibabel
import numpy as np
import pydicom
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from pytest import approx

RAMP = np.arange(20, dtype="uint16").reshape(4, 5)


def elements(**values):
    item = pydicom.Dataset()
    item.update(values)
    return item


def save(path, pixels=RAMP, height=None, makers=(), implicit=False, **values):
    data = elements(
        SOPClassUID=pydicom.uid.MRImageStorage,
        SOPInstanceUID=pydicom.uid.generate_uid(),
        SeriesInstanceUID="1.2.4",
        Modality="MR",
        PhotometricInterpretation="MONOCHROME2",
        NumberOfFrames=pixels.size // pixels.shape[-1] // pixels.shape[-2],
        Rows=pixels.shape[-2],
        Columns=pixels.shape[-1],
        BitsAllocated=16,
        BitsStored=16,
        PixelRepresentation=int(pixels.dtype.kind == "i"),
        PixelData=pixels.tobytes(),
    )
    if height is not None:
        data.ImageOrientationPatient, data.PixelSpacing = [1, 0, 0, 0, 1, 0], [2, 2]
        data.ImagePositionPatient = [0, 0, height]
    data.update(values)
    for group, creator, *element in makers:
        data.private_block(group, creator, create=True).add_new(*element)
    data.file_meta = pydicom.dataset.FileMetaDataset()
    data.file_meta.TransferSyntaxUID = "1.2.840.10008.1.2" if implicit else "1.2.840.10008.1.2.1"
    data.is_little_endian, data.is_implicit_VR = True, implicit
    path.parent.mkdir(exist_ok=True)
    data.save_as(path, write_like_original=False)
    return path.name


def series(cli, slices):
    """Each slice is its height, its one value, and further elements."""
    for number, (height, value, more) in enumerate(slices):
        save(cli.folder / f"series/{number}.dcm", np.full_like(RAMP, value), height, InstanceNumber=number, **more)
    return "series"


def planes(cli, name, *options):
    return cli.image(name, options=options)[..., 0, 0].tolist()


def test_a_modality_table_clamps_at_its_ends(cli):
    table = pydicom.Dataset()
    table.add_new("LUTDescriptor", "SS", [3, -1, 16])
    table.add_new("LUTData", "US", [7, 70, 700])
    name = save(cli.folder / "a", np.int16([[-9, -1, 0, 1, 9]]), ModalityLUTSequence=[table])
    assert_array_equal(cli.image(name).ravel(), [7, 7, 70, 700, 700])


def test_a_real_world_mapping_outranks_the_rescale_slope_except_in_ct(cli):
    mapping = elements(RealWorldValueSlope=0.5, RealWorldValueIntercept=1.0)
    mapping.add_new("RealWorldValueFirstValueMapped", "US", 0)
    mapping.add_new("RealWorldValueLastValueMapped", "US", 10)
    both = {"RealWorldValueMappingSequence": [mapping], "RescaleSlope": 3, "RescaleIntercept": 0}
    assert_array_equal(cli.image(save(cli.folder / "mr", **both)), np.where(RAMP <= 10, RAMP / 2 + 1, np.nan))
    assert_array_equal(cli.image(save(cli.folder / "ct", Modality="CT", **both)), 3 * RAMP)


@pytest.mark.parametrize("implicit", [False, True])
@pytest.mark.parametrize(("unit", "factor"), [("normalized", 4), ("ms", 3)])
def test_philips_scales_for_display_unless_it_names_a_unit(cli, implicit, unit, factor):
    scale = [(0x2005, "Philips MR Imaging DD 001", 0x0E, "FL", 0.25)]
    name = save(cli.folder / "a", makers=scale, implicit=implicit, RescaleSlope=3, RescaleIntercept=0, RescaleType=unit)
    assert_array_equal(cli.image(name), factor * RAMP)


def test_pixel_sizes(cli):
    def spacing(**values):
        return cli.info(save(cli.folder / "a", **values)).get("spacing")

    def region(size):
        return elements(
            PhysicalUnitsXDirection=3, PhysicalUnitsYDirection=3, PhysicalDeltaX=size, PhysicalDeltaY=2 * size
        )

    assert spacing(PixelAspectRatio=[3, 2]) == {"x": 1, "y": 1.5}
    assert spacing(ImagerPixelSpacing=[0.3, 0.6], EstimatedRadiographicMagnificationFactor=1.5) == approx(
        {"x": 0.4, "y": 0.2}
    )
    assert spacing(SequenceOfUltrasoundRegions=[region(0.01), region(0.01)]) == approx({"x": 0.1, "y": 0.2})
    assert spacing(SequenceOfUltrasoundRegions=[region(0.01), region(0.03)]) is None


def test_a_cine_loop_is_timed_unless_its_frames_are_uneven(cli):
    frames = np.stack([RAMP] * 4)
    even = cli.info(save(cli.folder / "a", frames, FrameTimeVector=[0, 20, 20, 20]))
    assert (even["size"]["z"], even["size"]["t"], even["frame_seconds"]) == (1, 4, approx(0.02))
    assert "frame_seconds" not in cli.info(save(cli.folder / "b", frames, FrameTimeVector=[0, 10, 10, 400]))


@pytest.mark.parametrize(("repetition", "seconds"), [(1500, 1.5), (4, 20)])
def test_the_time_step_is_the_repetition_time_only_where_that_makes_a_volume(cli, repetition, seconds):
    clock = [("20240229", "235950"), ("20240301", "000010"), ("20240301", "000030")]
    times = [{"AcquisitionDate": day, "AcquisitionTime": time, "RepetitionTime": repetition} for day, time in clock]
    name = series(cli, [(z, 0, time) for time in times for z in (0, 3)])
    assert nibabel.load(cli.run("a.nii", name, [])).header.get_zooms() == (2, 2, 3, seconds)


def test_diffusion_volumes_are_matched_by_weight_and_direction(cli):
    def weighted(z, value):
        return z, value, {"DiffusionBValue": 800.0, "DiffusionGradientOrientation": np.eye(3)[value].tolist()}

    name = series(cli, [weighted(z, value) for z, order in enumerate([(2, 0, 1), (0, 1, 2)]) for value in order])
    assert planes(cli, name) == [[2, 2], [0, 0], [1, 1]]


def test_overlapping_passes_are_series_and_adjoining_ones_are_one(cli):
    heights = {1: (0, 4), 2: (8, 12), 3: (2, 6), 4: (10, 14)}
    name = series(cli, [(z, n, {"AcquisitionNumber": n}) for n, some in heights.items() for z in some])
    assert [planes(cli, name, "--series", number) for number in (0, 1)] == [[1, 1, 2, 2], [3, 3, 4, 4]]


def test_slices_that_each_have_their_own_acquisition_number_stay_together(cli):
    name = series(cli, [(z, z, {"AcquisitionNumber": n}) for n, z in enumerate([0, 2, 4, 1, 3])])
    assert planes(cli, name) == [0, 1, 2, 3, 4]


def test_an_unfinished_last_volume_is_a_series_of_its_own(cli):
    name = series(cli, [(z, t, {}) for t, count in enumerate([3, 3, 2]) for z in range(count)])
    assert [planes(cli, name, "--series", number) for number in (0, 1)] == [[[0] * 3, [1] * 3], [2, 2]]


def test_volumes_that_cannot_be_told_apart_are_refused(cli):
    name = series(cli, [(z, 0, {}) for z in (0, 0, 0, 1, 1, 2, 2, 2)])
    assert "missing or doubled" in cli.refusal("info", name)


def test_tiles_side_by_side_are_series(cli):
    name = series(cli, [(z, x, {"ImagePositionPatient": [x, 0, z]}) for x in (0, 10) for z in (0, 1)])
    assert [planes(cli, name, "--series", number) for number in (0, 1)] == [[0, 0], [10, 10]]


def test_uneven_gaps_give_each_slice_its_share(cli):
    name = series(cli, [(z, z + 1, {}) for z in (0, 1, 2, 5, 8)])
    assert planes(cli, name) == [1, 2, 3, 3, 6, 6, 6, 9, 9, 9]
    assert cli.info(name)["spacing"]["z"] == 1


def test_a_segmentation_gets_its_empty_slices_back(cli):
    places = [elements(PlanePositionSequence=[elements(ImagePositionPatient=[0, 0, z])]) for z in (0, 6, 12)]
    shared = elements(PixelMeasuresSequence=[elements(PixelSpacing=[1, 1], SpacingBetweenSlices=3)])
    groups = {"PerFrameFunctionalGroupsSequence": places, "SharedFunctionalGroupsSequence": [shared]}
    name = save(cli.folder / "a", np.ones((3, 2, 2), "uint16"), Modality="SEG", **groups)
    assert planes(cli, name) == [1, 0, 1, 0, 1]


def csa(**fields):
    packed = b"SV10\4\3\2\1" + struct.pack("<2I", len(fields), 77)
    for name, numbers in fields.items():
        packed += struct.pack("<64si4s3i", name.encode(), len(numbers), b"DS", 3, len(numbers), 77)
        packed += b"".join(struct.pack("<4i8s", 8, 8, 77, 8, str(number).encode()) for number in numbers)
    return packed


@pytest.mark.parametrize("sense", [1, -1])
def test_a_siemens_mosaic_lies_about_its_centre(cli, sense):
    header = csa(NumberOfImagesInMosaic=[3], SliceNormalVector=[0, 0, sense])
    tiles = np.uint16([[1, 2], [3, 0]]).repeat(4, 0).repeat(6, 1)
    makers = [(0x29, "SIEMENS CSA HEADER", 0x10, "OB", header)]
    name = save(cli.folder / "a", tiles, 5, makers, ImageType=["ORIGINAL", "PRIMARY", "MOSAIC"], SpacingBetweenSlices=3)
    info = cli.info(name)
    assert planes(cli, name) == [1, 2, 3]
    assert_allclose([info["origin"], info["orientation"][2]], [[6, 4, 5], [0, 0, sense]])


def test_a_uih_grid_has_no_empty_rows(cli):
    places = [elements(ImagePositionPatient=[0, 0, 2 * z]) for z in range(5)]
    makers = [(0x65, "Image Private Header", 0x50, "DS", "5"), (0x65, "Image Private Header", 0x51, "SQ", places)]
    tiles = np.uint16([[1, 2, 3], [4, 5, 0]]).repeat(2, 0).repeat(2, 1)
    assert planes(cli, save(cli.folder / "a", tiles, 0, makers, ImageType=["ORIGINAL", "VFRAME"])) == [1, 2, 3, 4, 5]


def test_gzip_padding_and_commas_change_nothing(cli):
    plain = (cli.folder / save(cli.folder / "a", RescaleSlope="1.5", RescaleIntercept="-10")).read_bytes()
    (cli.folder / "b").write_bytes(gzip.compress(plain.replace(b"1.5 ", b"1,5 ").replace(b"-10 ", b"-10\0")))
    assert_array_equal(cli.image("b"), 1.5 * RAMP - 10)


def test_a_new_compression_is_named_and_not_called_damaged(cli):
    plain = (cli.folder / save(cli.folder / "a")).read_bytes()
    newer = plain.replace(b"\x14\x001.2.840.10008.1.2.1\0", b"\x18\x001.2.840.10008.1.2.4.299\0")
    (cli.folder / "b").write_bytes(newer)
    assert "does not read the DICOM compression" in cli.refusal("info", "b")


def test_water_and_fat_are_two_series(cli):
    types = [{"ImageType": ["DERIVED", "PRIMARY", "DIXON", name]} for name in ("FAT", "WATER")]
    name = series(cli, [(z, value, types[value]) for value in (0, 1) for z in (0, 1)])
    assert [planes(cli, name, "--series", number) for number in (0, 1)] == [[0, 0], [1, 1]]


def test_the_phases_of_a_heartbeat_outrank_the_repetition_time(cli):
    phases = [{"TriggerTime": 30 * t, "RepetitionTime": 900, "CardiacNumberOfImages": 3} for t in range(3)]
    assert cli.info(series(cli, [(0, 0, phase) for phase in phases]))["frame_seconds"] == approx(0.03)


def test_high_throughput_jpeg_2000(cli):
    pixels = np.random.default_rng(0).integers(0, 4096, (40, 50), np.uint16)
    cli.put("a.pgm", b"P5\n50 40\n4095\n" + pixels.astype(">u2").tobytes())
    subprocess.run(["ojph_compress", "-i", "a.pgm", "-o", "a.j2c", "-reversible", "true"], cwd=cli.folder, check=True)
    data = pydicom.dcmread(cli.folder / save(cli.folder / "a.dcm", pixels))
    data.PixelData = pydicom.encaps.encapsulate([(cli.folder / "a.j2c").read_bytes()])
    data["PixelData"].VR, data["PixelData"].is_undefined_length = "OB", True
    # Older versions of pydicom do not know its name.
    data.file_meta.TransferSyntaxUID = "1.2.840.10008.1.2.4.100"
    data.save_as(cli.folder / "a.dcm")
    cli.put("a.dcm", (cli.folder / "a.dcm").read_bytes().replace(b"1.2.4.100", b"1.2.4.201"))
    assert_array_equal(cli.image("a.dcm"), pixels)
