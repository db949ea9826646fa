"""Reads the GIFs that rect writes, independently of the library that wrote them."""

import collections
import io
import struct

# `rows` is the whole picture as 0xRRGGBB; `stored` counts the pixels that the frame itself holds.
Frame = collections.namedtuple("Frame", "rows centiseconds stored")
Film = collections.namedtuple("Film", "frames loops_for_ever")

EXTENSION, TRAILER, CONTROL = b"!", b";", b"\xf9"
CLEAR, END, WIDEST_CODE = 256, 257, 12


def read_blocks(file):
    return b"".join(iter(lambda: file.read(file.read(1)[0]), b""))


def decompress(data):
    roots = [bytes([index]) for index in range(CLEAR)] + [b"", b""]
    table, previous, out, position = list(roots), b"", bytearray(), 0
    while True:
        width = min(WIDEST_CODE, len(table).bit_length())
        bits = int.from_bytes(data[position // 8:position // 8 + 3], "little")
        code = bits >> position % 8 & (1 << width) - 1
        position += width
        if code == END:
            return out
        if code == CLEAR:
            table, previous = list(roots), b""
            continue
        entry = table[code] if code < len(table) else previous + previous[:1]
        if previous:
            table.append(previous + entry[:1])
        out += entry
        previous = entry


def read_gif(data):
    file = io.BytesIO(data)
    signature, width, height = struct.unpack("<6sHH3x", file.read(13))
    assert signature == b"GIF89a"
    palette = [int.from_bytes(file.read(3), "big") for _ in range(256)]
    rows, frames, loops = [[None] * width] * height, [], False
    while (introducer := file.read(1)) != TRAILER:
        if introducer == EXTENSION:
            label, content = file.read(1), read_blocks(file)
            loops |= content == b"NETSCAPE2.0\x01\0\0"
            if label == CONTROL:
                flags, centiseconds, transparent = struct.unpack("<BHB", content)
                assert flags == 0b101, "a frame must stay, and let the one before show through"
            continue
        left, top, across, down = struct.unpack("<4H2x", file.read(10))
        indexes = decompress(read_blocks(file))
        assert len(indexes) == across * down
        rows = [list(row) for row in rows]
        for at, index in enumerate(indexes):
            if index != transparent:
                rows[top + at // across][left + at % across] = palette[index]
        frames.append(Frame(rows, centiseconds, len(indexes) - indexes.count(transparent)))
    return Film(frames, loops)
