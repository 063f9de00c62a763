"""Keeps the process as small as what it holds."""

import contextlib
import ctypes
import gc

M_MMAP_THRESHOLD = -3  # glibc's number for that setting
LARGE_BYTES = 128 * 1024
GARBAGE_THRESHOLDS = (5000, 3, 3)  # full collections stay about as frequent as by default


def give_back_large_blocks() -> None:
    """By itself glibc learns to keep them, and every screen's backdrop would leave a hole in the heap."""
    with contextlib.suppress(OSError, AttributeError, TypeError):  # another C library
        ctypes.CDLL(None).mallopt(M_MMAP_THRESHOLD, LARGE_BYTES)


def collect_garbage_seldom() -> None:
    """A layout makes hundreds of objects before it frees the last one's, which by default sets it off."""
    gc.set_threshold(*GARBAGE_THRESHOLDS)
