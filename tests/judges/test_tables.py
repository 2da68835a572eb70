"""The filters of tables, against NumPy and scikit-image."""

import numpy as np
import pytest
from skimage import measure

OBJECTS = "channel", "threshold:value=100", "label", "measure"


def squares(*markers):
    """A square in channel 0 for each marker, each one pixel wider, with that value in channel 1."""
    image = np.zeros((2, 20, 80), np.uint16)
    for number, marker in enumerate(markers):
        image[0, 4 : 8 + number, 20 * number + 4 : 20 * number + 8 + number] = 1000
        image[1, :, 20 * number : 20 * number + 20] = marker
    return image


def table_of(reticle, *filters):
    return reticle.table(squares(100, 200, 400), *OBJECTS, *filters, axes="CYX")


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("mean_c1/mean_c0", [0.1, 0.2, 0.4]),
        ("-2^2 + 2**3^0 * label % 4", [-2, -4, -2]),
        ("1 - 2 - label", [-2, -3, -4]),
        ("16 < pixels < 36", [0, 1, 0]),
        ("not label = 2 AND label != 3 or 0", [1, 0, 0]),
        ("if(label > 1, max(label, 2.5), sqrt(`pixels`))", [4, 2.5, 3]),
        ("log2(MEAN_C1 / 100)", [0, 1, 2]),
        ('unit = "pixel"', [1, 1, 1]),
        ("not 0/0 > 1", [np.nan] * 3),
        ("0/0 > 1 or label = 1", [1, np.nan, np.nan]),
    ],
)
def test_formulas(cli, formula, expected):
    np.testing.assert_allclose(table_of(cli, f"compute:name=it,formula={formula}")["it"], expected)


@pytest.mark.parametrize(
    ("node", "complaint"),
    [
        ("where:condition=size > 1 and mean_c7 > 1", "and ▸mean_c7 > 1”: The table has no column “mean_c7”"),
        ("where:condition=(size > 1", "closing bracket"),
        ("where:condition=size 1", "size ▸1"),
        ("where:condition=sqr(size)", "Did you mean sqrt?"),
        ("where:condition=min(size)", "does not take 1"),
        ("where:condition=unit > 1", "“pixel” is text"),
        ("where:condition=" + "(" * 200, "nested too deeply"),
        ("compute:name=size", "already"),
        ("where:table=label", "needs a table"),
        ("where:condition=size > 5 µm²", "size is in px²"),
        ("compute:formula=size / 5um2", "needs an image with a pixel size"),
        ("select_objects:min_size=5um2", "needs an image with a pixel size"),
        ("select_objects:min_size=5um3", "no area"),
        ("compare_groups:by=t", "not independent"),
        ("summarise:of=sise", "Did you mean size?"),
    ],
)
def test_a_mistake_is_named_at_its_place(cli, node, complaint):
    name = cli.write("in.tif", squares(100), "CYX")
    result = cli.call(name, *(word for each in (*OBJECTS, node) for word in ("-f", each)), "-o", "out.csv")
    assert (result.returncode, complaint in result.stderr) == (2, True), result.stderr


def test_a_gate_keeps_rows_and_their_objects(reticle):
    gate = "where:condition=mean_c1 != 200"
    assert list(table_of(reticle, gate)["label"]) == [1, 3]
    labels = reticle.image(squares(100, 200, 400), *OBJECTS, gate, axes="CYX")
    assert [np.count_nonzero(labels == label) for label in (1, 2, 3)] == [16, 0, 36]


def test_a_column_is_painted(reticle):
    painted = reticle.image(
        squares(100, 200, 400), *OBJECTS, "where:condition=label > 1", "paint:column=mean_c1", axes="CYX"
    )
    assert painted[5, 25] == 200 and painted[5, 45] == 400 and np.isfinite(painted).sum() == 25 + 36


def test_a_join_leaves_empty_what_has_no_partner(cli):
    nodes = "where:condition=label = 2", "join:table=measure,other=where,prefix=kept_"
    rows = cli.rows(cli.run("out.csv", squares(100, 200, 400), (*OBJECTS, *nodes), axes="CYX"))
    assert [(row["label"], row["kept_pixels"]) for row in rows] == [("1", ""), ("2", "25"), ("3", "")]


def test_classes_are_summarised(cli):
    nodes = 'compute:name=class,formula=if(mean_c1 > 150, "positive", "=negative")', "summarise:by=class,of=pixels"
    negative, positive = cli.rows(cli.run("out.csv", squares(100, 200, 400), (*OBJECTS, *nodes), axes="CYX"))
    assert list(negative.values()) == ["'=negative", "1", "16", "16", "NaN", "16"]
    assert [float(positive[f"{name}_pixels"]) for name in ("mean", "median", "sd", "sum")] == pytest.approx(
        [30.5, 30.5, np.std([25, 36], ddof=1), 61]
    )


def test_classes_have_shares_and_are_painted(cli):
    classes = 'compute:name=class,formula=if(mean_c1 > 150, "positive", "negative")'
    table = table_of(cli, classes, "summarise:of=class")
    assert (table["count_class_positive"], table["share_class_negative"]) == (2, 1 / 3)
    assert list(cli.image(squares(100, 200), *OBJECTS, classes, "paint:column=class", axes="CYX")[5, [5, 25]]) == [2, 1]


@pytest.mark.parametrize(
    "nodes",
    [
        ("measure", "where:condition=6.25 µm² <= size < 0.000008 mm^2"),
        ("select_objects:min_size=6.25 µm²,max_size=8e6nm2", "measure"),
    ],
)
def test_sizes_take_a_unit(cli, nodes):
    table = cli.table(squares(1, 2, 3), *OBJECTS[:-1], *nodes, axes="CYX", spacing=(0.5, 0.5))
    assert list(table["pixels"]) == [25]


def test_an_area_is_not_held_against_a_volume(cli):
    name = cli.write("in.tif", np.stack([squares(1)[0]] * 3), spacing=(1, 1, 1))
    nodes = (word for each in (*OBJECTS, "where:condition=size > 5 µm²") for word in ("-f", each))
    assert "size is in µm³" in cli.refusal("run", name, *nodes, "-o", "out.csv")


def test_a_time_point_with_no_objects_counts_as_none(cli):
    movie = np.stack([squares(1, 2), squares(), squares(3)])
    assert list(cli.table(movie, *OBJECTS, "summarise:by=t", axes="TCYX")["count"]) == [2, 0, 1]


def test_colocalisation_of_each_object(reticle):
    random = np.random.default_rng(2)
    first = random.integers(0, 255, (3, 30, 40))
    second = first // 2 + random.integers(0, 255, first.shape)
    labels = (np.arange(40) // 15 * np.ones((3, 30, 1))).astype(np.uint8)
    reticle.write("labels.tif", labels)
    nodes = "file:path=labels.tif", "colocalise:image=input,labels=file,level_first=100,level_second=150"
    image = np.stack([first, second], 1).astype(np.uint16)
    table = reticle.table(image, *nodes, axes="ZCYX", options=("--memory", "1M"))
    for row, label in enumerate((1, 2)):
        x, y = first[labels == label], second[labels == label]
        found = [table[name][row] for name in ("pearson", "manders_first", "manders_second")]
        assert found == pytest.approx([np.corrcoef(x, y)[0, 1], x[y > 150].sum() / x.sum(), y[x > 100].sum() / y.sum()])
    assert list(table["pixels"]) == [region.area for region in measure.regionprops(labels)]


def test_costes_levels_are_the_highest_with_no_correlation_below(cli):
    random = np.random.default_rng(4)
    signal = random.integers(0, 150, (60, 60)) * (random.random((60, 60)) < 0.2)
    x, y = (gain * signal + random.integers(0, 40, signal.shape) for gain in (1, 2))
    table = cli.table(np.stack([x, y]).astype(np.uint16), "colocalise", axes="CYX")
    direction = np.linalg.eigh(np.cov(x.ravel(), y.ravel()))[1][:, 1]
    for level in range(x.max(), -1, -1):
        other = y.mean() + (level - x.mean()) * direction[1] / direction[0]
        below = (x <= level) | (y <= other)
        if np.corrcoef(x[below], y[below])[0, 1] <= 0:
            break
    assert (table["level_first"][0], table["level_second"][0]) == pytest.approx((level, other))
