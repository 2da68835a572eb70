"""Writes the instruments' formats from their descriptions, for the variants of which no public file is small enough."""

import json
import struct
import zlib
from itertools import accumulate

import numpy as np

CZI_TYPES = {("uint8", 2): 0, ("uint16", 2): 1, ("float32", 2): 2, ("uint8", 3): 3, ("uint16", 3): 4}


def czi(tiles, xml="", seconds=(), part=0):
    """Each tile is its pixels as stored and its place by letter, with `packed`, `scheme` and `shrunk` if wanted."""

    def segment(name, content):
        return struct.pack("<16sqq", name, len(content), len(content)) + content

    body, entries = b"", []
    for pixels, place in tiles:
        height, width = pixels.shape[:2]
        shrunk, data = place.get("shrunk", 1), place.get("packed", pixels.tobytes())
        sizes = {"X": (width * shrunk, width), "Y": (height * shrunk, height)}
        letters = {"X": 0, "Y": 0} | {key: value for key, value in place.items() if len(key) == 1}
        kind = CZI_TYPES[pixels.dtype.name, pixels.ndim]
        entry = struct.pack("<2siqii6xi", b"DV", kind, 544 + len(body), part, place.get("scheme", 0), len(letters))
        for letter, start in letters.items():
            size, stored = sizes.get(letter, (1, 1))
            entry += struct.pack("<4siifi", letter.encode(), start, size, 0, stored)
        body += segment(
            b"ZISRAWSUBBLOCK", (struct.pack("<iiq", 3, 0, len(data)) + entry).ljust(256, b"\0") + b"<a>" + data
        )
        entries.append(entry)
    text = f"<ImageDocument><Metadata>{xml}</Metadata></ImageDocument>".encode()
    parts = [
        segment(b"ZISRAWATTACH", bytes(256) + struct.pack(f"<ii{len(seconds)}d", 0, len(seconds), *seconds)),
        segment(
            b"ZISRAWATTDIR", struct.pack("<i252x2s10xq20x8s80s", 1, b"A1", 544 + len(body), b"CZTIMS", b"TimeStamps")
        ),
        segment(b"ZISRAWMETADATA", struct.pack("<i252x", len(text)) + text),
        segment(b"ZISRAWDIRECTORY", struct.pack("<i124x", len(entries)) + b"".join(entries)),
    ]
    _, attachments, metadata, directory, _ = accumulate(map(len, parts), initial=544 + len(body))
    header = struct.pack("<ii44xqqiq", 1, 0, directory, metadata, 0, attachments)
    return segment(b"ZISRAWFILE", header.ljust(512, b"\0")) + body + b"".join(parts)


def nd2_item(name, value):
    def head(kind):
        return struct.pack("<BB", kind, len(name) + 1) + (name + "\0").encode("utf-16-le")

    if isinstance(value, dict | list):
        items = [nd2_item(*pair) for pair in (value.items() if isinstance(value, dict) else (("", v) for v in value))]
        length = len(head(11)) + 12 + sum(map(len, items))
        return head(11) + struct.pack("<IQ", len(items), length) + b"".join(items) + bytes(8 * len(items))
    if isinstance(value, str):
        return head(8) + (value + "\0").encode("utf-16-le")
    if isinstance(value, bytes):
        return head(9) + struct.pack("<Q", len(value)) + value
    return head(6) + struct.pack("<d", value) if isinstance(value, float) else head(3) + struct.pack("<I", value)


def nd2_variant(name, value):
    if isinstance(value, dict | list):
        pairs = value.items() if isinstance(value, dict) else ((f"_{i:02}", v) for i, v in enumerate(value))
        return f'<{name} runtype="CLxListVariant">{"".join(nd2_variant(*pair) for pair in pairs)}</{name}>'
    kind = {int: "lx_uint32", float: "double", str: "CLxStringW"}[type(value)]
    return f'<{name} runtype="{kind}" value="{value}"/>'


def nd2(frames, loops=(), padding=0, compression=2, version=3, name_bytes=32):
    """Frames are y, x, c. The loops, the outermost first, are those of the experiment, without their children."""
    height, width, samples = frames[0].shape
    row = width * samples * frames[0].itemsize
    experiment = {}
    for loop in reversed(loops):
        experiment = {**loop, "ppNextLevelEx": [experiment]} if experiment else loop
    planes = {f"a{c}": {"sDescription": f"Dye {c}", "uiCompCount": 1, "uiColor": 255 << 8 * c} for c in range(samples)}
    bits = 8 * frames[0].itemsize
    attributes = {"uiWidth": width, "uiWidthBytes": row + padding, "uiHeight": height, "uiComp": samples}
    attributes |= {"uiBpcInMemory": bits, "uiBpcSignificant": bits, "uiSequenceCount": len(frames)}
    trees = {
        "ImageAttributes{}!": ("SLxImageAttributes", attributes | {"eCompression": compression}),
        "ImageMetadata{}!": ("SLxExperiment", experiment),
        "ImageMetadataSeq{}|0!": (
            "SLxPictureMetadata",
            {"dCalibration": 0.25, "sPicturePlanes": {"sPlaneNew": planes}},
        ),
    }
    chunks = {"ND2 FILE SIGNATURE CHUNK NAME01!": f"Ver{version}.0".encode().ljust(64, b"\0")}
    for name, (root, tree) in trees.items():
        if version == 2:
            chunks[name.format("")] = f"<variant>{nd2_variant('no_name', tree)}</variant>".encode()
        elif compression == 0:
            chunks[name.format("LV")] = b"L" + bytes(11) + zlib.compress(nd2_item(root, tree))
        else:
            chunks[name.format("LV")] = nd2_item(root, tree)
    for number, frame in enumerate(frames):
        rows = b"".join(line.tobytes() + b"\xee" * padding for line in frame)
        chunks[f"ImageDataSeq|{number}!"] = struct.pack("<d", 100 * number) + (
            zlib.compress(rows) if compression == 0 else rows
        )

    def chunk(name, content):
        length = name_bytes if name.startswith("ImageDataSeq") else 32
        return struct.pack(f"<IIQ{length}s", 0x0ABECEDA, length, len(content), name.encode()) + content

    stored = [chunk(*pair) for pair in chunks.items()]
    *offsets, end = accumulate(map(len, stored), initial=0)
    entries = [
        name.encode() + struct.pack("<QQ", at, len(chunks[name])) for name, at in zip(chunks, offsets, strict=True)
    ]
    ending = b"ND2 CHUNK MAP SIGNATURE 0000001!" + struct.pack("<Q", end)
    return b"".join([*stored, chunk("ND2 FILEMAP SIGNATURE NAME 0001!", b"".join(entries) + ending)])


def lif(array, axes, steps=None, more="", bits=None, tags=(0, 0, 0)):
    """`axes` has the id of each of the array's dimensions, or "c". Steps are by id, in metres or seconds."""
    channels, dimensions = [(0, 0)], ""
    for axis, count, stride in zip(axes, array.shape, array.strides, strict=True):
        if axis == "c":
            channels = [(c * stride, tags[c]) for c in range(count)]
            continue
        length, unit = (steps or {}).get(axis, 1e-6) * (count - 1), "s" if axis == 4 else "m"
        dimensions += f'<DimensionDescription DimID="{axis}" NumberOfElements="{count}" Origin="0" '
        dimensions += f'Length="{length}" Unit="{unit}" BitInc="0" BytesInc="{stride}"/>'
    described = "".join(
        f'<ChannelDescription DataType="0" ChannelTag="{tag}" Resolution="{bits or 8 * array.itemsize}" '
        f'LUTName="Green" BytesInc="{offset}" NameOfMeasuredQuantity="" Min="0" Max="1" Unit="" IsLUTInverted="0" '
        'BitInc="0"/>'
        for offset, tag in channels
    )
    xml = (
        '<LMSDataContainerHeader Version="2"><Element Name="a"><Children><Element Name="Stack"><Data><Image>'
        f"<ImageDescription><Channels>{described}</Channels><Dimensions>{dimensions}</Dimensions></ImageDescription>"
        f'{more}</Image></Data><Memory Size="{array.nbytes}" MemoryBlockID="M1"/></Element></Children></Element>'
        "</LMSDataContainerHeader>"
    )
    header = struct.pack("<IIBI", 0x70, 2 * len(xml) + 5, 0x2A, len(xml)) + xml.encode("utf-16-le")
    return header + struct.pack("<IIBQBI", 0x70, 18, 0x2A, array.nbytes, 0x2A, 2) + b"M\0" + b"1\0" + array.tobytes()


def oir(image, times):
    """The image is t, z, c, y, x, of which the file holds these time points. Each plane is in two chunks."""

    def block(kind, content):
        return struct.pack("<II", len(content), kind) + content

    def document(kind, prefix, name, content):
        root = f"{prefix}:{name}"
        xml = f'<?xml version="1.0"?>\r\n<{root} xmlns:a="a" xmlns:{prefix}="b">{content}</{root}>'.encode()
        return block(kind, bytes(36) + struct.pack("<I", len(xml)) + xml)

    _, depth, channels, height, width = image.shape
    blocks = []
    for t in times:
        for z in range(depth):
            name = f"t{t + 1:03}z{z + 1:03}_0_1"
            shape = f"<a:width>{width}</a:width><a:height>{height}</a:height><a:depth>2</a:depth>"
            time = f"<a:axisType>TIMELAPSE</a:axisType><a:position>{1500 * t + z}</a:position>"
            frame = f"<a:name>{name}</a:name><a:imageDefinition>{shape}</a:imageDefinition>"
            frame += f"<a:axisValue>{time}</a:axisValue>"
            blocks.append(document(1, "lsmframe", "frameProperties", frame))
            for piece, c in np.ndindex(2, channels):
                data = image[t, z, c].tobytes()[10 * piece : None if piece else 10]
                label = f"{name}_ab-{9 - c}_{piece}".encode()
                blocks += [block(3, struct.pack("<III", 10 * piece, len(data), len(label)) + label), block(4, data)]
    listed = "".join(
        f'<a:channel id="ab-{9 - c}" order="{c + 1}"><a:name>CH{c + 1}</a:name></a:channel>' for c in range(channels)
    )
    axes = f"<a:axis><a:axis>ZSTACK</a:axis><a:step>0.8</a:step><a:maxSize>{depth}</a:maxSize></a:axis>"
    axes += f"<a:axis><a:axis>TIMELAPSE</a:axis><a:maxSize>{len(image)}</a:maxSize></a:axis>"
    scale = "<a:length><a:x>0.2</a:x><a:y>0.3</a:y></a:length><a:pixelUnit><a:x>MICRO_METER</a:x></a:pixelUnit>"
    blocks.append(document(0, "lsmimage", "imageProperties", f"<a:imageInfo>{listed}{scale}{axes}</a:imageInfo>"))
    *offsets, end = accumulate(map(len, blocks), initial=96)
    index = struct.pack(f"<i{len(offsets)}Q", -1, *offsets)
    header = struct.pack("<16s4IQQI", b"OLYMPUSRAWFORMAT", 12, 0, 1, 2, end + len(index), end, len(offsets))
    return header.ljust(96, b"\0") + b"".join(blocks) + index


def tiff_directory(entries, following=0):
    """Entries are by tag: the type, the count, and the value or its offset."""
    packed = b"".join(struct.pack("<HHII", tag, *entry) for tag, entry in sorted(entries.items()))
    return struct.pack("<H", len(entries)) + packed + struct.pack("<I", following)


def plane_entries(width, height, offset):
    numbers = {256: width, 257: height, 273: offset, 278: height, 279: 2 * width * height}
    return {tag: (4, 1, value) for tag, value in numbers.items()} | {258: (3, 1, 16), 259: (3, 1, 1), 262: (3, 1, 1)}


def stk(planes, distance):
    count, height, width = planes.shape
    each = b"".join(struct.pack("<6I", distance, 10, 2460000, 250 * z, 2460000, 0) for z in range(count))
    start = 8 + planes.nbytes
    scale = start + len(each)
    settings = struct.pack("<4I", 13, 100, 14, 100) + struct.pack("<I4s", 3, b"um")
    settings += struct.pack("<8I", 3, 1, 4, scale, 5, scale + 8, 6, scale + 16)
    entries = plane_entries(width, height, 8) | {33628: (4, 4, scale + 24), 33629: (5, count, start)}
    return (
        b"II*\0"
        + struct.pack("<I", scale + len(settings))
        + planes.tobytes()
        + each
        + settings
        + tiff_directory(entries)
    )


def lsm_info(shape, positions=0):
    """Of an image of t, z, y, x."""
    info = bytearray(512)
    struct.pack_into("<II5i", info, 0, 0x0400494C, len(info), shape[3], shape[2], shape[1], 1, shape[0])
    struct.pack_into("<3d", info, 40, 2e-7, 2e-7, 1e-6)
    struct.pack_into("<d", info, 112, 2.5)
    struct.pack_into("<i", info, 264, positions)
    return bytes(info)


def ndtiff(pages):
    """The TIFF, which is to be named a.tif, and its index. Each page is its axes, its pixels and its notes."""
    summary = json.dumps({"PixelSize_um": 0.5}).encode()
    tiff, index = b"II*\0" + struct.pack("<6I", 0, 483729, 3, 3, 2355492, len(summary)) + summary, b""
    for axes, pixels, notes in pages:
        key, text = json.dumps(axes).encode(), json.dumps(notes).encode()
        fields = len(tiff), pixels.shape[1], pixels.shape[0], 1, 0, len(tiff) + pixels.nbytes, len(text), 0
        index += struct.pack("<I", len(key)) + key + struct.pack("<I5s8I", 5, b"a.tif", *fields)
        tiff += pixels.tobytes() + text
    return tiff, index


def dm(version, array, kind, units):
    """The array has NumPy's order, and the units x first. A thumbnail comes before it."""
    length = ">Q" if version == 4 else ">I"

    def numbers(*values):
        return b"".join(struct.pack(length, value) for value in values)

    def group(items):
        pairs = items.items() if isinstance(items, dict) else [("", item) for item in items]
        return b"\0\1" + numbers(len(items)) + b"".join(tag(*pair) for pair in pairs)

    def tag(name, value):
        if isinstance(value, dict | list):
            content = group(value)
        elif isinstance(value, int | float):
            content = (
                b"%%%%"
                + numbers(1, 5 if isinstance(value, int) else 6)
                + struct.pack("<I" if isinstance(value, int) else "<f", value)
            )
        elif isinstance(value, str):
            content = b"%%%%" + numbers(3, 20, 4, len(value)) + value.encode("utf-16-le")
        else:
            content = b"%%%%" + numbers(3, 20, 10, value.nbytes) + value.tobytes()
        head = struct.pack(">BH", 20 if isinstance(value, dict | list) else 21, len(name)) + name.encode()
        return head + (numbers(len(content)) if version == 4 else b"") + content

    def image(pixels, number):
        scales = [{"Origin": -100.0, "Scale": 0.5, "Units": unit} for unit in units]
        data = {"Calibrations": {"Dimension": scales}, "Data": pixels, "DataType": number}
        return {"ImageData": data | {"Dimensions": list(pixels.shape[::-1])}, "Name": "Scan"}

    tree = group(
        {"ImageList": [image(np.zeros((2, 2), "u4"), 23), image(array, kind)], "Thumbnails": [{"ImageIndex": 0}]}
    )
    return struct.pack(">I", version) + numbers(len(tree)) + struct.pack(">I", 1) + tree + bytes(8)


def ser(frames, version, step):
    wide = "Q" if version == 0x220 else "I"
    header = struct.Struct(f"<3H4I{wide}I")
    elements = [
        struct.pack("<ddiddiHII", 0, step, 0, 0, step, 0, 2, *frame.shape[::-1]) + frame[::-1].tobytes()
        for frame in frames
    ]
    offsets = list(accumulate(map(len, elements), initial=header.size + 16 * len(frames)))[:-1]
    table = struct.pack(f"<{len(frames)}{wide}", *offsets).ljust(16 * len(frames), b"\0")
    return (
        header.pack(0x4949, 0x197, version, 0x4122, 0x4152, len(frames), len(frames), header.size, 0)
        + table
        + b"".join(elements)
    )
