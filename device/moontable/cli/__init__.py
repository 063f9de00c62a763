"""The `moontable` command."""

import gc
import logging
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from moontable.errors import UsageError


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words.insert(0, "run")
    closed = _reopen_closed_streams()
    try:
        # The table itself prints nothing, so it runs all the same.
        if "stdout" in closed and (words[0] != "run" or {"-h", "--help"} & set(words)):
            raise UsageError("standard output is closed; to throw the output away, add > /dev/null")
        if words[0] == "run":
            gc.disable()  # until the table is imported, which makes many objects and next to no garbage
        try:
            return _run_command(words)
        finally:
            gc.enable()
            _flush_output()
    except BrokenPipeError:
        return 0  # whoever was reading, such as `head`, has had enough
    except KeyboardInterrupt:
        return 130
    except (UsageError, OSError) as error:
        said = (
            f"can't use {error.filename}: {error.strerror}"
            if isinstance(error, OSError) and error.filename
            else error
        )
        print(f"moontable: {said}", file=sys.stderr)
        return 1


def _run_command(words: list[str]) -> int:
    # Not at the top, where Ctrl-C during this slow import would give a traceback.
    from moontable.cli.arguments import make_parser

    args = make_parser().parse_args(words)
    level = logging.INFO if words[0] == "run" else logging.WARNING
    logging.basicConfig(
        format="%(message)s", level=logging.DEBUG if os.environ.get("MOONTABLE_LOG") == "debug" else level
    )
    return args.action(args) or 0


def _reopen_closed_streams() -> list[str]:
    """Or the next file to be opened, which may be the saved games, would get whatever a library prints."""
    closed = [name for name in ("stdin", "stdout", "stderr") if getattr(sys, name) is None]
    for name in closed:
        setattr(sys, name, Path(os.devnull).open("r+"))  # noqa: SIM115 - it lasts as long as the process
    return closed


def _flush_output() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        # What is left would fail again as Python exits, with a complaint of its own.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise
