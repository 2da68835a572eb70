"""One filter on arrays, for the functions of `reticle.filters`."""

from reticle.graph import Graph, Memory, Source, Table, Value
from reticle.image import AnyImage, Pixels


def _graph_of(
    name: str, others: dict[str, AnyImage | None], values: dict[str, Value]
) -> tuple[Graph, dict[str, Source]]:
    graph, wires = Graph(), {}
    files: dict[str, Source] = {}
    for port, image in others.items():
        if image is not None:
            graph = graph.then("file")
            wires[port] = graph.nodes[-1]
            files[wires[port]] = image
    return graph.up_to("input").then(name, **wires, **values), files


def image_from(
    name: str, first: Pixels, others: dict[str, AnyImage | None], values: dict[str, Value], device: str, memory: Memory
) -> Pixels:
    graph, files = _graph_of(name, others, values)
    return graph.apply(first, files=files, device=device, memory=memory)


def table_from(
    name: str, first: Pixels, others: dict[str, AnyImage | None], values: dict[str, Value], device: str, memory: Memory
) -> Table:
    graph, files = _graph_of(name, others, values)
    return graph.measure(first, files=files, device=device, memory=memory)
