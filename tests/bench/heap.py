"""How much memory this process has in use, and how much it holds. It needs Linux, glibc and CPython."""

import ctypes
import gc
import os
import re
import sys
import tempfile
from pathlib import Path

MIB = 2**20
FIELDS = "arena ordblks smblks hblks hblkhd usmblks fsmblks uordblks fordblks keepcost"


class Mallinfo2(ctypes.Structure):
    _fields_ = [(name, ctypes.c_size_t) for name in FIELDS.split()]


def in_use_mib():
    """What has been allocated and not freed. The free space that either allocator keeps is left out."""
    gc.collect()
    return (_in_malloc() + _in_arenas()) / MIB


def peak_resident_mib():
    return int(re.search(r"VmHWM:\s*(\d+) kB", Path("/proc/self/status").read_text())[1]) / 1024


def _in_malloc():
    mallinfo2 = ctypes.CDLL(None).mallinfo2
    mallinfo2.restype = Mallinfo2
    info = mallinfo2()
    return info.uordblks + info.hblkhd  # in its heaps, and in large blocks that are mapped singly


def _in_arenas():
    """Python maps these itself for its small objects, and tells of them only on standard error."""
    with tempfile.TemporaryFile("w+") as file:
        stderr = os.dup(2)
        os.dup2(file.fileno(), 2)
        try:
            sys._debugmallocstats()
        finally:
            os.dup2(stderr, 2)
            os.close(stderr)
        file.seek(0)
        return int(re.search(r"# bytes in allocated blocks\s*=\s*([\d,]+)", file.read())[1].replace(",", ""))
