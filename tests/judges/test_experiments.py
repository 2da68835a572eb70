"""Many files as the images of one experiment: patterns, series, sheets, and a summary of all."""

import numpy as np
import pytest
import tifffile

PATTERN = "--pattern", "{condition}_{well}_w{c}.tif"
OBJECTS = "-f", "channel", "-f", "threshold:value=100", "-f", "label", "-f", "measure"
WELLS = {"no drug_A01": (100, 200), "no drug_A02": (), "drug_(+)_B01": (400, 500, 900)}


def channels(markers):
    image = np.zeros((2, 10, 40), np.uint16)
    for number, marker in enumerate(markers):
        image[:, 2:6, 10 * number + 2 : 10 * number + 6] = [[[1000]], [[marker]]]
    return image


@pytest.fixture
def plate(cli):
    # The tenth channel comes after the second, and not before it.
    return [
        cli.write(f"{name}_w{number}.tif", channel)
        for name, markers in WELLS.items()
        for number, channel in reversed(list(zip((2, 10), channels(markers), strict=True)))
    ]


def cells(cli, *words, columns, status=0):
    result = cli.call(*words, "-o", "out.csv")
    assert result.returncode == status, result.stderr
    return [tuple(row[name] for name in columns) for row in cli.rows("out.csv")]


def test_each_image_has_its_own_channels_and_attributes(cli, plate):
    assert cells(cli, *plate, *PATTERN, *OBJECTS, columns=("condition", "well", "mean_c1")) == [
        (*name.rsplit("_", 1), str(marker)) for name, markers in WELLS.items() for marker in markers
    ]


def test_an_empty_image_counts_as_none_and_a_failed_one_has_no_row(cli, plate):
    summary = *PATTERN, *OBJECTS, "-f", "summarise:by=well"
    assert cells(cli, *plate, *summary, columns=("well", "count")) == [("A01", "2"), ("A02", "0"), ("B01", "3")]
    assert cells(cli, *plate[1:], *summary, columns=("well",), status=1) == [("A02",), ("B01",)]
    assert "no drug_A01_w2.tif has no file for c = 10" in cli.call(*plate[1:], *summary, "-o", "out.csv").stderr


def test_nodes_after_the_summary_see_all_images(cli, plate):
    nodes = "summarise:by=condition;well,of=mean_c1", "where:condition=count > 0", "summarise:by=,of=mean_mean_c1"
    words = (word for node in nodes for word in ("-f", node))
    assert cells(cli, *plate, *PATTERN, *OBJECTS, *words, columns=("count", "mean_mean_mean_c1")) == [("2", "375")]


def test_a_summary_is_resumed_with_a_changed_sheet(cli, plate):
    words = "run", *plate, *PATTERN, "--sheet", "doses.csv", *OBJECTS, "-f", "summarise:by=dose", "-o", "out.csv"
    for dose in ("1", "-7"):
        (cli.folder / "doses.csv").write_text(f"well,dose\nA01,0\nA02,0\nB01,{dose}\n")
        assert cli.command(*words, "--resume").returncode == 0
        assert [list(row.values()) for row in cli.rows("out.csv")] == [["0", "2"], [dose, "3"]]


def test_fields_name_the_outputs(cli, plate):
    assert cli.call(*plate, *PATTERN, "-o", "{condition}/{well}.tif").returncode == 0
    np.testing.assert_array_equal(tifffile.imread(cli.folder / "drug_(+)/B01.tif"), channels((400, 500, 900)))


FURTHER = "--also", "summarise=wells.csv", "--also", "label=labels/{well}.tif", "--overlay", "label=seen/{well}.png"


def test_one_run_gives_what_separate_runs_do(cli, plate):
    words = *plate, *PATTERN, *OBJECTS
    assert (
        cli.call(*words, "-f", "summarise:by=well", *FURTHER, "--also", "measure=all.csv", "-o", "x.csv").returncode
        == 0
    )
    cli.call(*words, "-o", "alone.csv")
    cli.call(*words[:-2], "-o", "alone/{well}.tif")
    cli.call(*words[:-2], "--as-displayed", "-o", "alone/{well}.png")
    for made, alone in [("all.csv", "alone.csv"), ("wells.csv", "x.csv"), ("seen/B01.png", "alone/B01.png")]:
        assert (cli.folder / made).read_bytes() == (cli.folder / alone).read_bytes()
    assert np.array_equal(*(tifffile.imread(cli.folder / name / "B01.tif") for name in ("labels", "alone")))


def test_a_resumed_run_makes_only_the_missing_outputs(cli, plate):
    words = "run", *plate, *PATTERN, *OBJECTS, "-f", "summarise:by=well", *FURTHER, "-o", "x.csv", "--resume"
    assert cli.command(*words).returncode == 0
    (cli.folder / "labels/B01.tif").unlink()
    before = (cli.folder / "seen/B01.png").stat().st_mtime_ns
    assert "2 of them before this run" in cli.command(*words).stderr
    assert (cli.folder / "labels/B01.tif").exists() and (cli.folder / "seen/B01.png").stat().st_mtime_ns == before


def test_outputs_replace_neither_each_other_nor_the_sheet(cli, plate):
    (cli.folder / "doses.csv").write_text("well,dose\nA01,0\nA02,0\nB01,1\n")
    words = *plate, *PATTERN, *OBJECTS, "--sheet", "doses.csv"
    assert "Two outputs" in cli.call(*words, "--also", "measure=a.csv", "-o", "a.csv").stderr
    assert "would replace the input" in cli.call(*words, "-o", "doses.csv").stderr


def test_one_images_partner_is_not_read_for_all(cli, plate):
    firsts = [name for name in plate if name.endswith("_w2.tif")]

    def means(path):
        return (
            *firsts,
            "-f",
            f"file:path={path}",
            "-f",
            "threshold:image=input,value=100",
            "-f",
            "label",
            "-f",
            "measure:intensities=file",
        )

    refusal = cli.refusal("run", *means("no drug_A01_w10.tif"), "-o", "out.csv")
    assert "{folder}/{name:w2$:w10}.tif" in refusal
    own = cells(cli, *means("{folder}/{name:w2$:w10}.tif"), columns=("mean_c0",))
    assert own == [(str(marker),) for markers in WELLS.values() for marker in markers]
    assert cells(cli, *means("no drug_A01_w10.tif,same=true"), columns=("mean_c0",))[2] == ("100",)
    assert "has no partner" in cli.call(*means("{folder}/{name:w3:w10}.tif"), "-o", "out.csv").stderr


def test_held_levels_are_the_median_and_the_methods_say_so(cli, texture):
    names = [cli.write(f"{gain}.tif", gain * texture) for gain in (1, 2, 5)]
    automatic = "Automatic levels were found anew for each image."
    assert automatic in cli.command("methods", "-f", "threshold").stdout
    assert (
        cli.call(
            *names, "-f", "threshold", "--hold-levels", "--save-graph", "held.json", "-o", "held/{name}.tif"
        ).returncode
        == 0
    )
    middle = cli.image(names[1], "threshold") > 0
    np.testing.assert_array_equal(tifffile.imread(cli.folder / "held/2.tif") > 0, middle)
    assert np.mean(tifffile.imread(cli.folder / "held/5.tif") > 0) > 0.95 > middle.mean()
    methods = cli.command("methods", "-g", "held.json").stdout
    assert "held for all images, at the median of the automatic ones (Otsu)" in methods and automatic not in methods
    assert "held" not in cli.command("methods", "-g", "held.json", "--set", "threshold.value=3").stdout


def test_planes_stack_and_a_gap_is_an_error(cli):
    names = [cli.write(f"a_z{z}.tif", np.full((4, 4), z, np.uint8)) for z in (1, 2, 3)]
    names += [cli.write(f"b_z{z}.tif", np.full((4, 4), z, np.uint8)) for z in (1, 3)]
    result = cli.call(*names, "--pattern", "{field}_z{z}.tif", "-o", "out/{field}.tif")
    assert (result.returncode, "no file for z = 2" in result.stderr) == (1, True), result.stderr
    assert list(tifffile.imread(cli.folder / "out/a.tif")[:, 0, 0]) == [1, 2, 3]


def test_a_name_with_two_readings_is_refused(cli):
    result = cli.call(cli.write("a_b_c.tif", channels(())[0]), "--pattern", "{line}_{drug}.tif", "-o", "out.tif")
    assert (result.returncode, "two ways" in result.stderr) == (1, True), result.stderr


def test_every_series_is_an_image(cli):
    with tifffile.TiffWriter(cli.folder / "wells.ome.tif") as file:
        for markers in WELLS.values():
            file.write(channels(markers), metadata={"axes": "CYX"})
    words = "wells.ome.tif", "--series", "all", *OBJECTS, "-f", "summarise:by=series"
    assert cells(cli, *words, columns=("series", "count")) == [("0", "2"), ("1", "0"), ("2", "3")]


def test_sizes_in_different_units_are_not_summarised_together(cli):
    names = cli.write("a.tif", channels((1,)), "CYX"), cli.write("b.tif", channels((1,)), "CYX", (0.5, 0.5))
    result = cli.call(*names, *OBJECTS, "-f", "summarise:by=,of=size", "-o", "out.csv")
    assert (result.returncode, "different units" in result.stderr) == (2, True), result.stderr


@pytest.mark.parametrize(
    "sheet",
    [
        "well,dose\nA01,0.5\nA02,0.5\nB01,1250.5",
        "\ufeffWell;DOSE;\r\n\r\nA01;0,5;\r\na2;0,5;\r\n;;\r\nB1;1.250,5;\r\n",
        'Doses of each well,,\n,,\n,Well ,Dose\r,A01,"0,5"\r,A02,"0,5"\r,B01,"1250,5"\r',
        'sep=\t\ndose\twell\n0.5\tA01\n0.5\tA02\n"1,250.5"\tB01\n',
    ],
    ids=["plain", "german", "titled", "tabs"],
)
def test_a_sheet_as_spreadsheets_save_it(cli, plate, sheet):
    (cli.folder / "doses.csv").write_bytes(sheet.encode())
    nodes = "-f", "compute:name=twice,formula=2*dose", "-f", "summarise:by=twice"
    words = *plate, *PATTERN, "--sheet", "doses.csv", *OBJECTS, *nodes
    assert cells(cli, *words, columns=("twice", "count")) == [("1", "2"), ("2501", "3")]


def test_a_sheet_as_people_type_it(cli, plate):
    text = "well;group;genotype;dose\nA01;treated;Aa;1\u202f250,5\nA02;Treated;aa;1 250,5\nB01;treated.;aa;2\n"
    (cli.folder / "doses.csv").write_bytes(text.encode())
    words = *plate, *PATTERN, "--sheet", "doses.csv", *OBJECTS, "-f", "summarise:by=group;genotype;dose"
    assert cells(cli, *words, columns=("group", "genotype", "dose")) == [
        ("treated", "Aa", "1250.5"),
        ("treated", "aa", "1250.5"),
        ("treated", "aa", "2"),
    ]


@pytest.mark.parametrize(
    ("sheet", "complaint"),
    [
        (b"well,dose\nA01,0\nA02,0\n", "no row for well B01"),
        (b"well,dose\nA01,0\nA1,5\n", "other values"),
        (b"well,dose\nA01,2,5\n", "more cells"),
        (b'well,dose\nA01,"1,500"\n', "whole number or a fraction"),
        (b"position,dose\nA01,0\n", "no header"),
        ("well,dose \u00b5M\n".encode("cp1252"), "UTF-8"),
    ],
)
def test_a_sheet_that_does_not_tell_is_refused(cli, plate, sheet, complaint):
    (cli.folder / "doses.csv").write_bytes(sheet)
    result = cli.call(*plate, *PATTERN, "--sheet", "doses.csv", *OBJECTS, "-o", "out.csv")
    assert (result.returncode, complaint in result.stderr) == (1, True), result.stderr
