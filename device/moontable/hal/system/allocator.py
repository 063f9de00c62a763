"""Keeps the process as small as what it holds."""

import contextlib
import ctypes

M_MMAP_THRESHOLD = -3  # glibc's number for that setting
LARGE_BYTES = 128 * 1024


def give_back_large_blocks() -> None:
    """By itself glibc learns to keep them, and every screen's backdrop would leave a hole in the heap."""
    with contextlib.suppress(OSError, AttributeError, TypeError):  # another C library
        ctypes.CDLL(None).mallopt(M_MMAP_THRESHOLD, LARGE_BYTES)
