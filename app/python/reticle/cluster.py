"""Graphs on the workers of Dask distributed.

The workers need this package, and must see the inputs and the output under the same paths as the client does. No
pixels pass through Dask: each task reads and writes files, and may be repeated if its worker is lost.
"""

import os
import threading
import uuid
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeAlias

from distributed import Client, KilledWorker, as_completed, get_worker

from reticle import _core
from reticle._termination import tidy_termination
from reticle.errors import DeviceError, Error, UsageError, warn_of
from reticle.graph import FileName, Graph, Memory, Outputs, Series, further_outputs, names_of, text_of
from reticle.report import Report, report_of

Box: TypeAlias = Sequence[tuple[int, int]]


@dataclass
class _Settings:
    graph: Graph
    series: Series
    allow_outside: bool
    device: str
    memory: Memory
    folder: str
    as_displayed: bool = False
    compress: bool | None = None

    def __post_init__(self) -> None:
        _core.Hardware(self.device, text_of(self.memory))

    def processing(self) -> _core.Processing:
        graph = self.graph._graph
        return _core.Processing(
            graph, text_of(self.series), self.as_displayed, self.folder, self.allow_outside, self.compress
        )

    def hardware(self) -> _core.Hardware:
        """On a worker, which Dask ends if it passes its own limit."""
        worker = get_worker()
        share = (worker.memory_manager.memory_limit or 0) // (3 * worker.state.nthreads)
        return _core.Hardware(self.device, text_of(self.memory or share or None))


def _completed(
    client: Client, task: Callable[[Any], Any], items: Sequence[Any]
) -> Generator[tuple[Any, Any], None, None]:
    """Each item with its future. Those that are still due when it is closed are cancelled."""
    due = dict(zip(client.map(task, items, key=f"reticle-{uuid.uuid4().hex}", pure=False), items, strict=True))
    try:
        for future in as_completed(list(due)):
            yield due.pop(future), future
            # A result that is held would be computed again if its worker were lost.
            future.release()
    finally:
        client.cancel(list(due))


def _carry_out(settings: _Settings, order: tuple[int, bytes]) -> list[str]:
    return _core.carry_out(order[1], settings.graph._graph.is_trusted(), settings.hardware())


def run(
    client: Client,
    graph: Graph,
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
) -> Report:
    """As `Graph.run`, with a task for each input."""
    settings = _Settings(graph, series, allow_outside, device, memory, os.getcwd(), as_displayed, compress)
    names, further = names_of(inputs), further_outputs(also, overlays)
    with (
        tidy_termination(),
        closing(_core.Files(settings.processing(), names, pattern, sheet, output, further, overwrite, resume)) as files,
        closing(_completed(client, partial(_carry_out, settings), files.orders())) as tasks,
    ):
        for (index, _), future in tasks:
            try:
                files.note(index, None, [os.fsencode(warning) for warning in future.result()])
            except Error as error:
                files.note(index, os.fsencode(str(error)), [])
            except KilledWorker:
                files.note(index, b"Each worker that took it has died. Give them more memory or time.", [])
        files.conclude()
        return report_of(files)


_opened: dict[str, dict[int, _core.Chunks]] = {}


def _compute(settings: _Settings, source: str, folder: str, box: Box) -> tuple[bool, bool, list[str]]:
    # A thread keeps the image open from box to box, with the levels and the seams that it has found.
    thread = threading.get_ident()
    opened = _opened.setdefault(folder, {})
    if thread not in opened:
        opened[thread] = _core.Chunks(settings.processing(), source)
    on_gpu, scanned = opened[thread].compute(folder, box, settings.hardware())
    return on_gpu, scanned, opened[thread].warnings()


def _reduce(folder: str, level: int, box: Box) -> None:
    _core.reduce_into(folder, level, box)


def _forget(folder: str) -> None:
    _opened.pop(folder, None)


def _compute_all(client: Client, task: Callable[[Box], Any], boxes: list[Box]) -> None:
    kinds, warned = set(), set()
    with closing(_completed(client, task, boxes)) as tasks:
        for _, future in tasks:
            on_gpu, scanned, warnings = future.result()
            kinds.add(on_gpu)
            if len(kinds) > 1:
                raise DeviceError("Some workers have a GPU and some have none, which round differently. Set device.")
            if scanned:
                warnings.append(
                    "A node looks at the whole image, so each worker goes through all of it. To spare that, give "
                    "numbers for automatic levels, and label in a run of its own."
                )
            warn_of(warning for warning in warnings if warning not in warned)
            warned.update(warnings)


def run_chunks(
    client: Client,
    graph: Graph,
    source: FileName,
    output: FileName,
    *,
    series: Series = None,
    allow_outside: bool = False,
    overwrite: bool = False,
    device: str = "auto",
    memory: Memory = None,
    task_bytes: int = 256 << 20,
) -> None:
    """One image to an OME-Zarr, with a task for each box of about `task_bytes` of whole chunks.

    A task reads its box with the margins that the graph's nodes need. The output appears once it is complete.
    """
    settings, name, path = (
        _Settings(graph, series, allow_outside, device, memory, os.getcwd()),
        os.fspath(source),
        os.path.abspath(output),
    )
    if not path.lower().endswith(".zarr"):
        raise UsageError(f"Many workers can write only to an OME-Zarr. End {os.fspath(output)} with .ome.zarr.")
    if os.path.realpath(name) == os.path.realpath(path):
        raise UsageError(f"The result would replace the input {name}. Save to another name.")
    with tidy_termination(), closing(_core.Chunks(settings.processing(), name)) as chunks:
        boxes, *reductions = chunks.stage(path, overwrite, task_bytes)
        folder = str(chunks.folder())
        try:
            _compute_all(client, partial(_compute, settings, name, folder), boxes)
        finally:
            client.run(_forget, folder, on_error="ignore")
        for level, parts in enumerate(reductions, 1):
            with closing(_completed(client, partial(_reduce, folder, level), parts)) as tasks:
                for _, future in tasks:
                    future.result()
        chunks.finish()
