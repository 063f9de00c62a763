"""Tells whether a recording has lost its end. ffmpeg decodes what is there, and calls that a success.

Its `-xerror` is no help: it refuses whole files with odd tags or streamed headers, and passes cut Ogg files.
"""

import os
import re
from typing import BinaryIO

PADDING_SECONDS = 0.25  # an MP3's stated length includes up to so much that is never played
HEADER_BYTES = 64  # some recorders count a WAV file's header twice
# A program that writes to a pipe can't go back to fill in the length, so it states none, or a huge one.
STREAMED_BYTES = 2**31 - 2**20
ENDS_BYTES = 2**21  # of a file, which hold its header and its last page, whatever its tags
_STREAMED_CAF = b"data" + b"\xff" * 8
_ASF_PROPERTIES = bytes.fromhex("a1dcab8c47a9cf118ee400c00c205365")  # which state a WMA file's size

_FORMAT = re.compile(r"^\[info\] Input #0, (\w+)", re.MULTILINE)
_UNDER_THREE_HOURS = re.compile(r"^\[info\]   Duration: (0[0-2]):(\d\d):([\d.]+)", re.MULTILINE)
_COMPLAINT = re.compile(r"^(?:\[.* @ \w+\] )+\[(?:warning|error)\] (.*)", re.MULTILINE)
_RAN_OUT = re.compile("Packet corrupt|partial file|File ended prematurely")


def is_cut_short(file: BinaryIO, log: str, seconds: float) -> bool:
    """`log` is what ffmpeg said of the file, and `seconds` is how much it decoded."""
    size = file.seek(0, os.SEEK_END)
    file.seek(0)
    head = file.read(ENDS_BYTES)
    complaints = "\n".join(_COMPLAINT.findall(log))
    is_shorter = seconds + PADDING_SECONDS < _stated_seconds(log)
    match _FORMAT.findall(log)[:1]:
        case ["wav"]:
            stated = int.from_bytes(head[4:8], "little")
            return head.startswith(b"RIFF") and size + HEADER_BYTES < stated < STREAMED_BYTES
        case ["asf"]:
            properties = head.partition(_ASF_PROPERTIES)[2]
            return size < int.from_bytes(properties[24:32], "little") < STREAMED_BYTES
        case ["ogg"]:
            file.seek(max(size - ENDS_BYTES, 0))
            return _ends_inside_a_page(file.read())
        case ["caf"] if _STREAMED_CAF in head:
            return False
        case ["aiff" | "mp3"]:
            return is_shorter and "Estimating duration" not in complaints
        case ["flac"]:
            return is_shorter or "invalid residual" in complaints
        case _:
            return bool(_RAN_OUT.search(complaints))


def _stated_seconds(log: str) -> float:
    stated = _UNDER_THREE_HOURS.search(log)
    return 3600 * int(stated[1]) + 60 * int(stated[2]) + float(stated[3]) if stated else 0


def _ends_inside_a_page(ogg: bytes) -> bool:
    """The last page should also be marked as the last, but recorders that stream leave that out."""
    page = ogg[ogg.rfind(b"OggS\0") :]
    header, segments = 27, sum(page[26:27])
    return len(page) < header + segments + sum(page[header : header + segments])
