"""Lets the loop sleep until a file is readable, another thread calls, or its time is up."""

import contextlib
import select
import socket
from collections.abc import Sequence


class Waker:
    """The self-pipe trick, with sockets, since those can be waited on beside files on any desktop."""

    def __init__(self) -> None:
        self._writer, self._reader = socket.socketpair()
        self._writer.setblocking(False)

    def wake(self) -> None:
        """From any thread. A call before the wait still ends it."""
        with contextlib.suppress(OSError):  # it is full already, or closed
            self._writer.send(b"!")

    def wait(self, files: Sequence[int], seconds: float) -> None:
        # Not poll or epoll, which round the time up to a millisecond.
        if (reader := self._reader.fileno()) in select.select([reader, *files], [], [], max(seconds, 0.0))[0]:
            self._reader.recv(4096)

    def close(self) -> None:
        self._writer.close()
        self._reader.close()
