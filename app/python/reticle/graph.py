"""Graphs of filters, on arrays and on files."""

import json
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import closing
from typing import Any, TypeAlias, overload

import numpy as np

from reticle import _core
from reticle._termination import tidy_termination
from reticle.errors import UsageError, warn_of
from reticle.image import AnyImage, Array, Image, from_engine, to_engine
from reticle.report import Report, report_of

FileName: TypeAlias = str | os.PathLike[str]
Source: TypeAlias = AnyImage | FileName
Series: TypeAlias = int | str | None
Length: TypeAlias = float | str
"""Pixels, or a text with a unit, such as `0.5um`."""
Curve: TypeAlias = str | Sequence[Sequence[float]]
"""Points, each a position and its value or its red, green and blue."""
Value: TypeAlias = bool | float | Curve | os.PathLike[str] | None
Memory: TypeAlias = int | str | None
"""The budget for pixels: bytes, or a text such as `256M`."""
Table: TypeAlias = dict[str, Array]
"""Columns by their names, as `pandas.DataFrame` takes them."""
Outputs: TypeAlias = Mapping[str, FileName] | None
"""Further results of a run: a path for each of some nodes."""

WHOLE_COLUMNS = {"t", "label", "pixels", "parent", "children", "track", "parent_track", "branches", "junctions", "ends"}


def text_of(value: Any) -> str:
    """As the command line takes it."""
    if isinstance(value, str | os.PathLike):
        return str(os.fspath(value))
    if isinstance(value, bool | np.bool_):
        return str(value).lower()
    if np.ndim(value) == 2:
        return "; ".join(" ".join(map(text_of, point)) for point in value)
    # A float32's shortest digits stand for another number than it is.
    return "" if value is None else str(value.item() if isinstance(value, np.generic) else value)


def names_of(inputs: FileName | Iterable[FileName]) -> list[str]:
    return [os.fspath(name) for name in ([inputs] if isinstance(inputs, str | os.PathLike) else inputs)]


def further_outputs(also: Outputs, overlays: Outputs) -> list[tuple[str, FileName, bool]]:
    kinds = (also, False), (overlays, True)
    return [(node, path, displayed) for outputs, displayed in kinds for node, path in (outputs or {}).items()]


def _input_of(source: Source, series: Series, allow_outside: bool) -> _core.Input:
    if isinstance(source, str | os.PathLike):
        return _core.Input.of_file(source, text_of(series), allow_outside)
    return to_engine(source if isinstance(source, Image) else Image(source))


class Graph:
    """Nodes that lead from the opened image, `input`, to an output. Its edits return a new graph."""

    def __init__(self) -> None:
        self._graph = _core.Graph()

    @classmethod
    def _of(cls, native: _core.Graph) -> "Graph":
        graph = cls()
        graph._graph = native
        return graph

    @classmethod
    def load(cls, path: FileName, *, allow_kernels: bool = False) -> "Graph":
        """From its JSON, a TIFF or OME-Zarr that Reticle saved, or `recipe:NAME`.

        A kernel's code can do whatever you can.
        """
        return cls._of(_core.Graph.load(path, allow_kernels))

    @classmethod
    def from_json(cls, text: str, allow_kernels: bool = False) -> "Graph":
        return cls._of(_core.Graph.parse(text, allow_kernels))

    def to_json(self) -> str:
        return self._graph.json()

    def save(self, path: FileName, *, overwrite: bool = False) -> None:
        self._graph.save(path, overwrite)

    def __reduce__(self) -> tuple[Any, ...]:
        return Graph.from_json, (self.to_json(), self._graph.is_trusted())

    def __repr__(self) -> str:
        return f"<Graph of {', '.join(['input', *self.nodes])}>"

    @property
    def nodes(self) -> list[str]:
        return [node["name"] for node in json.loads(self.to_json())["nodes"]]

    def then(self, name: str, /, **values: Value) -> "Graph":
        """With one more filter after the output. Its node has its name: `median`, then `median2`."""
        native = self._graph.copy()
        node = native.append(name)
        return self._of(native).set(node, **values)

    def set(self, node: str, /, **values: Value) -> "Graph":
        """With other parameters, inputs wired to other nodes or, for `input`, corrections. None changes nothing."""
        native = self._graph.copy()
        given = [(key, text_of(value)) for key, value in values.items() if value is not None]
        native.assign(node, [("from" if key == "from_" else key, text) for key, text in given])
        return self._of(native)

    def up_to(self, node: str) -> "Graph":
        """With this node as its output."""
        native = self._graph.copy()
        native.show(node)
        return self._of(native)

    def _bind(
        self,
        source: Source,
        series: Series,
        allow_outside: bool,
        files: Mapping[str, Source] | None,
        device: str,
        memory: Memory,
    ) -> _core.Binding:
        others = {node: _input_of(other, None, allow_outside) for node, other in (files or {}).items()}
        first = _input_of(source, series, allow_outside)
        return _core.Binding(self._graph, first, others, _core.Hardware(device, text_of(memory)), allow_outside)

    @overload
    def apply(
        self,
        source: Image | FileName,
        *,
        series: Series = None,
        allow_outside: bool = False,
        files: Mapping[str, Source] | None = None,
        device: str = "auto",
        memory: Memory = None,
    ) -> Image: ...

    @overload
    def apply(
        self,
        source: Array,
        *,
        allow_outside: bool = False,
        files: Mapping[str, Source] | None = None,
        device: str = "auto",
        memory: Memory = None,
    ) -> Array: ...

    def apply(
        self,
        source: Source,
        *,
        series: Series = None,
        allow_outside: bool = False,
        files: Mapping[str, Source] | None = None,
        device: str = "auto",
        memory: Memory = None,
    ) -> AnyImage:
        """The output: an array for an array, and otherwise an Image. `files` stand in for those of `file` nodes."""
        binding = self._bind(source, series, allow_outside, files, device, memory)
        pixels = binding.pixels()
        warn_of(binding.warnings())
        if isinstance(source, str | os.PathLike):
            return from_engine(pixels, binding.description(), None)
        if isinstance(source, Image):
            return from_engine(pixels, binding.description(), source)
        return from_engine(pixels, binding.description(), Image(source)).array

    def measure(
        self,
        source: Source,
        *,
        series: Series = None,
        allow_outside: bool = False,
        files: Mapping[str, Source] | None = None,
        device: str = "auto",
        memory: Memory = None,
    ) -> Table:
        """The table of a graph whose output makes one, as `measure` and `summarise` do."""
        binding = self._bind(source, series, allow_outside, files, device, memory)
        columns = binding.table()
        warn_of(binding.warnings())
        rows = max(len(values) for values in columns.values() if not isinstance(values, str))
        table = {name: np.broadcast_to(values, rows).copy() for name, values in columns.items()}
        for name in table:
            if (name in WHOLE_COLUMNS or name.startswith("box_")) and np.all(table[name] == np.rint(table[name])):
                table[name] = table[name].astype(np.int64)
        return table

    def hold_levels(
        self,
        inputs: FileName | Iterable[FileName],
        *,
        series: Series = None,
        pattern: str = "",
        sheet: FileName = "",
        allow_outside: bool = False,
        device: str = "auto",
        memory: Memory = None,
    ) -> "Graph":
        """With each automatic level at the median of those that are found in these images."""
        processing = _core.Processing(self._graph, text_of(series), False, "", allow_outside, None)
        hardware = _core.Hardware(device, text_of(memory))
        return self._of(processing.with_levels_held(names_of(inputs), pattern, sheet, hardware))

    def run(
        self,
        inputs: FileName | Iterable[FileName],
        output: FileName,
        *,
        series: Series = None,
        pattern: str = "",
        sheet: FileName = "",
        also: Outputs = None,
        overlays: Outputs = None,
        allow_outside: bool = False,
        as_displayed: bool = False,
        compress: bool | None = None,
        overwrite: bool = False,
        resume: bool = False,
        device: str = "auto",
        memory: Memory = None,
        progress: Callable[[float, float | None], object] | None = None,
    ) -> Report:
        """From files of any size to files, as `reticle-cli run` does.

        If some inputs fail, the others are finished before BatchError is raised. Now and then, `progress` is given the
        share that is done and the seconds that are left.
        """
        if isinstance(inputs, np.ndarray | Image):
            raise UsageError("run takes the names of files. For an array, use apply and write.")
        names, hardware = names_of(inputs), _core.Hardware(device, text_of(memory))
        processing = _core.Processing(self._graph, text_of(series), as_displayed, "", allow_outside, compress)
        further = further_outputs(also, overlays)
        with (
            tidy_termination(),
            closing(_core.Files(processing, names, pattern, sheet, output, further, overwrite, resume)) as files,
        ):
            files.run(hardware, progress)
            return report_of(files)
