"""Takes the sound out of an MP4, M4A, 3GP or QuickTime file, and wraps it as its decoder expects.

faad has a reader of its own, but for AAC alone, and it stumbles over the 64-bit boxes that phones write.
A file that makes no sense raises ValueError, LookupError or struct.error.
"""

import struct
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

MOST_PACKETS = 20_000  # some minutes, in any of these codecs
MOST_BOXES = 1_000  # side by side


class SoundTrack(NamedTuple):
    """A sound track, as a file of its own."""

    kind: str
    data: bytes
    seconds: float


def sound_track(file: bytes) -> SoundTrack:
    """The first that has a decoder. An iPhone may put spatial sound or a picture beside it."""
    data = memoryview(file)
    for name, track in _boxes(_box(data, b"moov")):
        if name != b"trak":
            continue
        tables = _box(track, b"mdia", b"minf", b"stbl")
        for codec, description in _boxes(_box(tables, b"stsd")[8:]):
            if codec in _WRAPPERS:
                kind, wrap = _WRAPPERS[codec]
                packets = list(_packets(data, tables))
                return SoundTrack(
                    kind, wrap(bytes(description), packets), _seconds(_box(track, b"mdia", b"mdhd"))
                )
    raise ValueError("no sound track")


def _boxes(data: memoryview) -> Iterator[tuple[bytes, memoryview]]:
    for _ in range(MOST_BOXES):
        if len(data) < 8:
            return
        (size, name), header = struct.unpack_from(">I4s", data), 8
        if size == 1:
            (size,), header = struct.unpack_from(">Q", data, 8), 16
        size = size or len(data)
        yield name, data[header:size]
        data = data[size:]


def _box(data: memoryview, *path: bytes) -> memoryview:
    for name in path:
        data = dict(_boxes(data))[name]
    return data


def _seconds(header: memoryview) -> float:
    rate, duration = struct.unpack_from(">20xIQ" if header[0] else ">12xII", header)
    return float(duration / max(rate, 1))


def _packets(file: memoryview, tables: memoryview) -> Iterator[bytes]:
    """Packets lie in chunks. Three tables give their sizes, the chunks' places, and how many each holds."""
    table = dict(_boxes(tables))
    same_size, count = struct.unpack_from(">4xII", table[b"stsz"])
    if not count:
        raise ValueError("the packets are listed elsewhere, or nowhere")
    count = min(count, MOST_PACKETS)
    sizes = iter([same_size] * count if same_size else struct.unpack_from(f">12x{count}I", table[b"stsz"]))
    places = _rows(table[b"co64"], ">Q") if b"co64" in table else _rows(table[b"stco"], ">I")
    from_chunk = {row[0]: row[1] for row in _rows(table[b"stsc"], ">II4x")}
    held, left = 0, len(file)
    for chunk, (start,) in enumerate(places, 1):
        held = from_chunk.get(chunk, held)
        for size in islice(sizes, held):
            left -= size
            if start + size > len(file) or left < 0:
                raise ValueError("more packets than the file holds")
            yield bytes(file[start : start + size])
            start += size


def _rows(table: memoryview, layout: str) -> list[tuple[int, ...]]:
    (count,) = struct.unpack_from(">4xI", table)
    return list(struct.iter_unpack(layout, table[8 : 8 + min(count, MOST_PACKETS) * struct.calcsize(layout)]))


def _adts(description: bytes, packets: list[bytes]) -> bytes:
    """AAC, with a header of seven bytes before each packet."""
    stream = _descriptor(description[description.index(b"esds") + 8 :], tag=3)
    decoder = _descriptor(stream[3:], tag=4)
    (config,) = struct.unpack_from(">H", _descriptor(decoder[13:], tag=5))
    rate, channels = config >> 7 & 15, config >> 3 & 15
    # It says "low complexity". A decoder finds the extensions of HE-AAC by itself.
    header = 0xFFF1 << 40 | 1 << 38 | rate << 34 | channels << 30 | 0x7FF << 2
    return b"".join((header | (len(packet) + 7) % 2**13 << 13).to_bytes(7) + packet for packet in packets)


def _descriptor(data: bytes, tag: int) -> bytes:
    """What follows the tag and a length of one to four bytes."""
    if data[0] != tag:
        raise ValueError("not AAC")
    return data[2 + [byte < 0x80 for byte in data[1:5]].index(True) :]


def _caf(description: bytes, packets: list[bytes]) -> bytes:
    """Apple Lossless, in the one container from which libsndfile reads it."""
    start = description.rindex(b"alac") + 8
    cookie = description[start : start + 24]
    frames, bits, channels, rate = struct.unpack(">IxB3xB10xI", cookie)
    depth = (16, 20, 24, 32).index(bits) + 1
    sizes = b"".join(_seven_bits_a_byte(len(packet)) for packet in packets)
    chunks = {
        b"desc": struct.pack(">d4s5I", rate, b"alac", depth, 0, frames, channels, 0),
        b"kuki": cookie,
        b"pakt": struct.pack(">2q8x", len(packets), len(packets) * frames) + sizes,
        b"data": bytes(4) + b"".join(packets),
    }
    return b"caff\0\1\0\0" + b"".join(name + len(body).to_bytes(8) + body for name, body in chunks.items())


def _seven_bits_a_byte(number: int) -> bytes:
    higher = range((number.bit_length() - 1) // 7 * 7, 0, -7)
    return bytes([*(0x80 | number >> shift & 0x7F for shift in higher), number & 0x7F])


_WRAPPERS: dict[bytes, tuple[str, Callable[[bytes, list[bytes]], bytes]]] = {
    b"mp4a": ("aac", _adts),
    b"alac": ("caf", _caf),
    b"samr": ("amr-nb", lambda _, packets: b"#!AMR\n" + b"".join(packets)),
    b"sawb": ("amr-wb", lambda _, packets: b"#!AMR-WB\n" + b"".join(packets)),
}
