"""Tells whether a recording has lost its end. ffmpeg decodes what is there, and calls that a success.

Its `-xerror` is no help: it refuses whole files with odd tags or streamed headers, and passes cut Ogg files.
"""

import re

PADDING_SECONDS = 0.25  # an MP3's stated length includes up to so much that is never played
HEADER_BYTES = 64  # some recorders count a WAV file's header twice
# A program that writes to a pipe can't go back to fill in the length, so it states none, or a huge one.
STREAMED_BYTES = 2**30
_STREAMED_CAF = b"data" + b"\xff" * 8

_FORMAT = re.compile(r"^\[info\] Input #0, (\w+)", re.MULTILINE)
_UNDER_AN_HOUR = re.compile(r"^\[info\]   Duration: 00:(\d\d):([\d.]+)", re.MULTILINE)
_COMPLAINT = re.compile(r"^(?:\[.* @ \w+\] )+\[(?:warning|error)\] (.*)", re.MULTILINE)
_RAN_OUT = re.compile("Packet corrupt|partial file|File ended prematurely")


def is_cut_short(data: bytes, log: str, seconds: float) -> bool:
    """`data` is the file, `log` is what ffmpeg said of it, and `seconds` is how much it decoded."""
    complaints = "\n".join(_COMPLAINT.findall(log))
    is_shorter = seconds + PADDING_SECONDS < _stated_seconds(log)
    match _FORMAT.findall(log)[:1]:
        case ["wav"]:
            stated = int.from_bytes(data[4:8], "little")
            return data.startswith(b"RIFF") and len(data) + HEADER_BYTES < stated < STREAMED_BYTES
        case ["ogg"]:
            return _ends_inside_a_page(data)
        case ["caf"] if _STREAMED_CAF in data:
            return False
        case ["aiff" | "mp3"]:
            return is_shorter and "Estimating duration" not in complaints
        case ["flac"]:
            return is_shorter or "invalid residual" in complaints
        case _:
            return bool(_RAN_OUT.search(complaints))


def _stated_seconds(log: str) -> float:
    stated = _UNDER_AN_HOUR.search(log)
    return 60 * int(stated[1]) + float(stated[2]) if stated else 0


def _ends_inside_a_page(ogg: bytes) -> bool:
    """The last page should also be marked as the last, but recorders that stream leave that out."""
    page = ogg[ogg.rfind(b"OggS\0") :]
    header, segments = 27, sum(page[26:27])
    return len(page) < header + segments + sum(page[header : header + segments])
