"""Runs the commands of the manual's recipes, and holds them to what the samples were made with."""

import json
import re
import shlex

import numpy as np
import pytest
from scipy import ndimage as ndi
from scipy import stats
from skimage import io


def follow(reticle, output, recipe=None):
    """Runs the command that writes `output`, which must build the graph that the window offers as `recipe`."""
    manual = (reticle.root / "docs/recipes.md").read_text().replace("\\\n", " ")
    (command,) = re.findall(rf"^reticle-cli run (.* -o {output})$", manual, re.MULTILINE)
    result = reticle.call(*shlex.split(command), "--save-graph", "graph.json")
    assert result.returncode == 0, result.stderr
    if recipe:
        offered = reticle.root / f"resources/recipes/{recipe}.json"
        built = json.loads((reticle.folder / "graph.json").read_text())
        assert built == {key: value for key, value in json.loads(offered.read_text()).items() if key != "layers"}
    return reticle.read_table(output) if output.endswith(".csv") else io.imread(reticle.folder / output)


def test_count_nuclei_in_histology(reticle):
    assert len(follow(reticle, "section.csv", "count-in-histology")["size"]) == 100


@pytest.mark.parametrize("kind", ["nuclei", "objects"])
def test_counting(reticle, kind):
    areas = follow(reticle, f"{kind}.csv", f"count-{kind}")["size"]
    assert len(areas) == 60
    assert np.pi * 5**2 < areas.min() < areas.max() < np.pi * 7.5**2


def test_measure_per_cell(reticle):
    marked = follow(reticle, "cells.csv", "measure-per-cell")["mean_c1"] > 600
    assert (len(marked), marked.sum()) == (60, 20)
    assert list(follow(reticle, "spots.csv")["children"]) == list(5 * marked)


def by_dose(reticle, output, column):
    rows = reticle.rows(output)
    return [np.array([float(row[column]) for row in rows if row["dose"] == dose]) for dose in ("0", "1", "10", "100")]


def test_nucleus_to_cytoplasm(reticle):
    assert len(follow(reticle, "ratios.csv", "nucleus-to-cytoplasm")["ratio"]) == 4 * (16 + 15 + 14)
    # The camera adds 100 to a cytoplasm of about 1230.
    made = [(100 + 1230 * ratio) / 1330 for ratio in (0.5, 0.73, 1.75, 2.77)]
    assert [ratios.mean() for ratios in by_dose(reticle, "ratios.csv", "ratio")] == pytest.approx(made, rel=0.1)
    tests = follow(reticle, "doses.csv")
    control, *treated = by_dose(reticle, "wells.csv", "mean_ratio")
    assert tests["welch_p"] == pytest.approx(
        [stats.ttest_ind(wells, control, equal_var=False).pvalue for wells in treated]
    )
    assert len(list((reticle.folder / "overlays").glob("[BCD]0?.png"))) == 12


def test_foci_per_nucleus(reticle):
    follow(reticle, "foci.csv", "foci-per-nucleus")
    assert [set(foci) for foci in by_dose(reticle, "foci.csv", "foci")] == [{1}, {2}, {4}, {6}]


def test_colocalisation(reticle):
    pearson = follow(reticle, "colocalisation.csv", "colocalisation")["pearson"]
    well = reticle.image("sample:plate", options=("--series", "B04"))
    assert pearson[2] == pytest.approx(np.corrcoef(well[0].ravel(), well[1].ravel())[0, 1])
    assert np.all(np.diff([wells.mean() for wells in by_dose(reticle, "colocalisation.csv", "pearson")]) > 0)


def test_dab_share(reticle):
    assert follow(reticle, "dab.csv", "dab-share")["fraction"] == pytest.approx([30 * np.pi * 10**2 / 400**2], rel=0.05)


def test_neurites(reticle):
    tree = follow(reticle, "neurites.csv", "neurites")
    assert tree["length"] == pytest.approx([675], rel=0.03) and tree["ends"] == [10]


def test_track_nuclei(reticle):
    rows = follow(reticle, "tracks.csv", "track-nuclei")
    assert sorted(np.bincount(rows["label"].astype(int))[1:]) == [10] * 6 + [20] * 10
    slopes = [
        np.polyfit(*(rows[name][rows["label"] == track] for name in ("t", "mean_c0")), 1)[0] for track in range(1, 13)
    ]
    assert np.ptp(slopes) > 0.5 * max(slopes) > 0


def test_porosity(reticle):
    pores = follow(reticle, "pores.csv", "porosity")
    assert pores["fraction"] == pytest.approx([0.268], rel=0.04)
    assert pores["mean_c0"] == pytest.approx([32], rel=0.08)


def test_map_surface(reticle):
    assert follow(reticle, "map.png", "map-surface").std() > 10
    density = reticle.image("sample:map", "bandpass:smallest=10,largest=60")
    assert ndi.label(density > 0.6 * density.max())[1] == 6


def test_nuclei_in_3d(reticle):
    volumes = follow(reticle, "nuclei-3d.csv", "nuclei-3d")["size"]
    assert len(volumes) == 64
    assert np.median(volumes) == pytest.approx(4 / 3 * np.pi * 4.9**3, rel=0.15)


def test_ct_volume(reticle):
    sizes = np.bincount(ndi.label(reticle.image("sample:ct") > 300, np.ones((3, 3, 3)))[0].flat)[1:]
    volume = follow(reticle, "bone.csv", "ct-volume")["size"].sum()
    assert volume == pytest.approx(sizes[sizes >= 50].sum() * 1.25**3)
    assert round(volume / 1000) == 767


def test_hdr_picture(reticle):
    picture = follow(reticle, "picture.png", "hdr-picture").astype(float)
    noisy = io.imread(reticle.run("noisy.png", "sample:hdr", ["tonemap"])).astype(float)
    assert picture.mean() == pytest.approx(noisy.mean(), abs=0.5)
    assert np.median(np.abs(np.diff(picture, axis=1))) < 0.6 * np.median(np.abs(np.diff(noisy, axis=1)))
