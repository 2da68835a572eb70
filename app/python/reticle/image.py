"""Arrays with named axes and a calibration, and their way to the engine and back."""

import json
import math
from dataclasses import dataclass, field
from typing import Any, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from reticle import _core
from reticle.errors import UsageError

Array: TypeAlias = NDArray[Any]
ENGINE_AXES = "tczyx"
ENGINE_TYPES = {"uint8", "int8", "uint16", "int16", "uint32", "int32", "float32", "float64"}


@dataclass(eq=False)
class Image:
    """An array, with what its axes and values mean. `numpy.asarray` takes it for its array."""

    array: Array
    axes: str = ""
    """A letter of `tczyx` for each dimension, in any order. By default they are `[t,] [z,] y, x`."""
    spacing: dict[str, float] = field(default_factory=dict)
    """By the letters x, y and z."""
    unit: str = ""
    frame_seconds: float | None = None
    channels: list[str] = field(default_factory=list)
    """Their names."""
    rgb: bool = False
    """The first three channels are red, green and blue."""
    alpha: bool = False
    """The last channel is opacity."""
    _notes: dict[str, Any] = field(default_factory=dict, repr=False)
    """All else that filters and files carry on, such as the orientation."""

    def __post_init__(self) -> None:
        self.axes = self.axes.lower() or _usual_axes(np.shape(self.array))

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        return np.array(self.array, dtype) if copy else np.asarray(self.array, dtype)


AnyImage: TypeAlias = Array | Image
Pixels = TypeVar("Pixels", Array, Image)


def _usual_axes(shape: tuple[int, ...]) -> str:
    if not 2 <= len(shape) <= 4:
        raise UsageError(f'An array of shape {shape} needs its axes named, as in Image(array, "tczyx").')
    usual = "tzyx"[-len(shape) :]
    if len(shape) > 2 and shape[-1] in (3, 4):
        raise UsageError(
            f"The last axis of an array of shape {shape} may be colour or x. Say which, with "
            f'Image(array, "{usual[1:]}c", rgb=True) or Image(array, "{usual}").'
        )
    return usual


def _in_engine_type(array: Array) -> Array:
    """Every value stays exactly what it is."""
    if array.dtype.name in ENGINE_TYPES:
        return array.astype(array.dtype.newbyteorder("="), copy=False)
    if array.dtype.name in ("bool", "float16"):
        return array.astype(np.uint8 if array.dtype.name == "bool" else np.float32)
    if array.dtype.kind not in "iu":
        raise UsageError(f"An image cannot hold {array.dtype}. Convert it with astype.")
    for narrow in (np.iinfo(np.int32), np.iinfo(np.uint32)):
        if narrow.min <= int(array.min()) and int(array.max()) <= narrow.max:
            return array.astype(narrow.dtype)
    raise UsageError(f"The values of this {array.dtype} array do not fit 32 bits. Convert it to float64.")


def _check(image: Image, shape: tuple[int, ...]) -> None:
    axes = image.axes
    if len(set(axes)) != len(axes) or len(axes) != len(shape) or not {"x", "y"} <= set(axes) <= set(ENGINE_AXES):
        raise UsageError(f'The axes "{axes}" do not suit an array of shape {shape}. Name each once, from "tczyx".')
    if 0 in shape:
        raise UsageError(f"An array of shape {shape} is empty.")
    if isinstance(image.array, np.ma.MaskedArray):
        raise UsageError("A masked array would lose its mask. Fill it first, as with NaN.")
    if not isinstance(image.spacing, dict) or not set(image.spacing) <= set("xyz"):
        raise UsageError(f'The spacing cannot be {image.spacing}. It goes by letters, as in {{"x": 0.2, "y": 0.2}}.')
    if not all(step is None or 0 < step < math.inf for step in [*image.spacing.values(), image.frame_seconds]):
        raise UsageError("The spacing and frame_seconds must be above 0.")
    count = shape[axes.index("c")] if "c" in axes else 1
    if count < (3 if image.rgb else 1) + image.alpha or count < len(image.channels):
        raise UsageError(f"An image of {count} channels has too few for its rgb, alpha or channel names.")


def _description(image: Image, array: Array) -> str:
    notes = dict(image._notes)
    former = notes.get("channels", [])
    names = image.channels or [""] * len(former)
    notes["channels"] = [
        {"name": name, "colours": former[index]["colours"] if len(names) == len(former) else []}
        for index, name in enumerate(names)
    ]
    if notes.pop("type", array.dtype.name) != array.dtype.name:
        # The array has been replaced, by one whose values may mean something else.
        notes.update(content="intensity", indexed=False)
        notes.pop("opaque", None)
    if array.dtype.name == "bool":
        notes["content"] = "mask"
    notes.update(
        spacing=[image.spacing.get(axis) for axis in "xyz"],
        unit=image.unit,
        frameSeconds=image.frame_seconds,
        rgb=bool(image.rgb),
        alpha=bool(image.alpha),
    )
    return json.dumps(notes, default=float)


def to_engine(image: Image) -> _core.Input:
    """It shares the array's memory, if that is in one of the engine's types and runs along x."""
    given = np.asarray(image.array)
    _check(image, given.shape)
    missing = [axis for axis in ENGINE_AXES if axis not in image.axes]
    axes = [*missing, *image.axes]
    array = _in_engine_type(given)[(np.newaxis,) * len(missing)].transpose([axes.index(axis) for axis in ENGINE_AXES])
    if array.strides[-1] != array.itemsize or not array.flags.aligned:
        array = array.copy(order="C")
    return _core.Input.of_array(array, _description(image, given))


def from_engine(array: Array, description: str, like: Image | None) -> Image:
    """With the axes of the input in its order, but for those that a filter has flattened or added."""
    notes = json.loads(description)
    lengths = dict(zip(ENGINE_AXES, array.shape, strict=True))
    before = dict(zip(like.axes, np.shape(like.array), strict=True)) if like else {}
    kept = {axis for axis in ENGINE_AXES if axis in "yx" or lengths[axis] > 1 or before.get(axis) == 1}
    order = like.axes if like and kept <= set(like.axes) else "tzyxc" if notes["rgb"] else ENGINE_AXES
    axes = "".join(axis for axis in order if axis in kept)
    dropped = [axis for axis in ENGINE_AXES if axis not in kept]
    ordered = array.transpose([ENGINE_AXES.index(axis) for axis in [*dropped, *axes]])[(0,) * len(dropped)]
    names = [channel["name"] for channel in notes["channels"]]
    notes["type"] = notes.pop("shape")[-1]
    return Image(
        np.ascontiguousarray(ordered),
        axes,
        spacing={axis: step for axis, step in zip("xyz", notes["spacing"], strict=True) if step},
        unit=notes["unit"],
        frame_seconds=notes["frameSeconds"],
        channels=names if any(names) else [],
        rgb=notes["rgb"],
        alpha=notes["alpha"],
        _notes=notes,
    )
