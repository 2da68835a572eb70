"""Writes reticle/filters.py, with a typed function for each filter of the extension in the given folder."""

import importlib
import json
import keyword
import sys
import textwrap
from pathlib import Path
from typing import Any

HEAD = '''"""A function for each filter. A parameter that is left out, or None, has its default."""

from typing import Literal

from reticle._call import image_from, table_from
from reticle.graph import Curve, Length, Memory, Table, Value
from reticle.image import AnyImage, Pixels
'''
TYPES = {
    "switch": "bool",
    "integer": "int",
    "number": "float",
    "radius": "Length",
    "length": "Length",
    "opacity_curve": "Curve",
    "colour_curve": "Curve",
    "text": "str",
    "code": "str",
}


def name_of(row: dict[str, Any]) -> str:
    key: str = row["key"]
    return key + "_" if keyword.iskeyword(key) else key


def type_of(row: dict[str, Any]) -> str:
    if row["kind"] != "choice":
        return TYPES[row["kind"]]
    return f"Literal{[*row['choices'], *(int(word) for word in row['choices'] if word.isdigit())]}"


def function_for(entry: dict[str, Any]) -> str:
    rows, (first, *others) = entry["parameters"], entry["input_keys"]
    required = len(others) - entry["optional_inputs"]
    has_code = any(row["kind"] == "code" for row in rows)
    arguments = [
        f"{first}: Pixels",
        *(f"{key}: AnyImage" + ("" if port < required else " | None = None") for port, key in enumerate(others)),
        "*",
        *(f"{name_of(row)}: {type_of(row)} | None = None" for row in rows),
        'device: str = "auto"',
        "memory: Memory = None",
        *(["**sliders: Value"] if has_code else []),
    ]
    notes = [f"{name_of(row)}: {row['help']} Default: {json.dumps(row['default'])}." for row in rows]
    wrapped = [textwrap.fill(note, 100, subsequent_indent="    ") for note in notes]
    documentation = "\n".join([entry["help"], "", *wrapped]).strip()
    inputs = ", ".join(f"{key!r}: {key}" for key in others)
    values = ", ".join([*(f"{row['key']!r}: {name_of(row)}" for row in rows), *(["**sliders"] if has_code else [])])
    result, call = ("Table", "table_from") if entry["name"] in ("measure", "colocalise") else ("Pixels", "image_from")
    return (
        f"\n\ndef {entry['name']}(\n"
        + "".join(f"    {argument},\n" for argument in arguments)
        + f") -> {result}:\n"
        + f"    {documentation!r}\n"
        + f"    return {call}({entry['name']!r}, {first}, {{{inputs}}}, {{{values}}}, device, memory)\n"
    )


def main(package: Path) -> None:
    # By itself, since the package cannot be imported before this has run.
    sys.path.insert(0, str(package))
    catalog = json.loads(importlib.import_module("_core").catalog())
    # Those that read a file or a table are only nodes of a graph.
    functions = [function_for(entry) for entry in catalog if entry["input_keys"][:1] not in ([], ["table"])]
    (package / "filters.py").write_text(HEAD + "".join(functions), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
