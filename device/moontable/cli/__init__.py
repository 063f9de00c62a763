"""The `moontable` command."""

import logging
import os
import sys
from collections.abc import Sequence

from moontable.cli.arguments import make_parser
from moontable.cli.commands import run
from moontable.errors import UsageError


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words.insert(0, "run")
    args = make_parser().parse_args(words)
    level = logging.INFO if args.action is run else logging.WARNING
    logging.basicConfig(
        format="%(message)s", level=logging.DEBUG if os.environ.get("MOONTABLE_LOG") == "debug" else level
    )
    try:
        status: int = args.action(args) or 0
        sys.stdout.flush()
    except BrokenPipeError:
        # Whoever was reading, such as `head`, has had enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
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
    return status
