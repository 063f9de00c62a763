"""The table's end of `root_protocol`."""

import json
import logging
import socket
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from pathlib import Path

from moontable.hal.devices import RootHelperError
from moontable.hal.system.root_protocol import SOCKET, News, Order, Refusal, Status, Storage

log = logging.getLogger(__name__)

SILENCE_SECONDS = 300.0  # a slow SD card takes minutes to flush what it has been given


class SocketRootHelper:
    """The real `RootHelper`. With no status file there is none, as on a desktop or a table from the .deb."""

    def __init__(self, status_file: Path | None) -> None:
        self._status_file = status_file
        self.status: Status | None = None
        self.look_again()

    def look_again(self) -> None:
        if self._status_file is None:
            return
        try:
            self.status = _parsed(self._status_file.read_bytes())
        except FileNotFoundError:
            pass
        except (OSError, ValueError, LookupError, TypeError) as error:
            log.warning("Passing over %s: %r", self._status_file, error)

    def order(self, order: Order, name: str | None = None, progress: Callable[[float], object] = bool) -> str:
        try:
            with closing(self._answers([order] if name is None else [order, name])) as answers:
                return _outcome(answers, progress)
        except RootHelperError as error:
            log.warning("The root helper did not %s: %s", order, error)
            raise
        finally:
            self.look_again()

    def _answers(self, request: list[str]) -> Generator[object, None, None]:
        if self._status_file is None:
            return
        try:
            with socket.socket(socket.AF_UNIX) as root_helper:
                root_helper.settimeout(SILENCE_SECONDS)
                root_helper.connect(str(self._status_file.with_name(SOCKET.name)))
                root_helper.sendall(json.dumps(request).encode() + b"\n")
                with root_helper.makefile("rb") as lines:
                    yield from map(json.loads, lines)
        except (OSError, ValueError) as error:
            raise RootHelperError(None, str(error)) from error


def _outcome(answers: Iterator[object], progress: Callable[[float], object]) -> str:
    for answer in answers:
        match answer:
            case {"progress": int(share) | float(share)}:
                progress(min(1.0, max(0.0, share)))
            case {"done": text}:
                return str(text)
            case {"refused": why}:
                raise RootHelperError(Refusal(why) if why in tuple(Refusal) else Refusal.FAILED, str(why))
    raise RootHelperError(None, "it hung up")


def _parsed(text: bytes) -> Status:
    fields = json.loads(text)
    return Status(
        str(fields["version"]),
        fields["on_trial"] is True,
        Storage(fields["storage"]),
        News(fields["news"]),
        str(fields["news_version"]),
    )
