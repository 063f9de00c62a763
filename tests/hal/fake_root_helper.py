"""A root helper on a real socket. An update's file holds its version, or the refusal that it is to get."""

import json
import socket
import threading
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from moontable.hal.system.root_protocol import LIMITS_COPY, SOCKET, STATUS, Refusal

GOOD = {"version": "1.2.0", "on_trial": False, "storage": "good", "news": "none", "news_version": ""}


class FakeRootHelper:
    """`scripts` has, by order, what to answer in place of the usual: dicts, or bytes as they are.

    The SD card's drive is taken to be the folder that holds the stick.
    """

    def __init__(self, folder, stick):
        self.status_file, self.stick = folder / STATUS.name, stick
        self.orders, self.scripts, self._status = [], {}, GOOD
        self.copies = []  # of the limits, which come at any time, and so are kept apart from the orders
        self.set()
        self._listener = socket.create_server(str(folder / SOCKET.name), family=socket.AF_UNIX)
        threading.Thread(target=self._serve, daemon=True).start()

    def set(self, **fields):
        self._status = self._status | fields
        self.status_file.write_text(json.dumps(self._status))

    def die(self):
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def usual(self, order, name=None):
        if order == "copy_limits":
            if self.stick:
                self.stick.with_name(LIMITS_COPY).write_text(name)
            return [{"done": ""}]
        text = (self.stick / name).read_text() if name else ""
        if order == "keep":
            self.set(on_trial=False, news="kept", news_version=self._status["version"])
        elif order == "heard":
            self.set(news="none", news_version="")
        return [{"refused": text} if text in tuple(Refusal) else {"done": text}]

    def _serve(self):
        with suppress(OSError):
            while True:
                with self._listener.accept()[0] as table, table.makefile() as lines, suppress(OSError):
                    request = json.loads(lines.readline())
                    (self.copies if request[0] == "copy_limits" else self.orders).append(request)
                    script = self.scripts.get(request[0])
                    for line in self.usual(*request) if script is None else script:
                        table.sendall(line if isinstance(line, bytes) else json.dumps(line).encode() + b"\n")


@contextmanager
def fake_root_helper(stick=None):
    with TemporaryDirectory() as folder:  # pytest's own may be too long for a socket's name
        root_helper = FakeRootHelper(Path(folder), stick)
        try:
            yield root_helper
        finally:
            root_helper.die()
