"""JSON with a checksum, since one wrong byte can leave it valid and still lift a limit."""

import json
import re
import zlib
from collections.abc import Mapping
from typing import Any

# Any other program that rewrites the JSON, an earlier release too, moves this off the first line.
_SEAL = re.compile(rb'\{"check": "([0-9a-f]{8})",(\n.*)', re.DOTALL)


def sealed(document: Mapping[str, object]) -> bytes:
    rest = json.dumps(document, indent=1)[1:].encode()
    return b'{"check": "%08x",%s\n' % (zlib.crc32(rest), rest)


def has_seal(data: bytes) -> bool:
    return bool(_SEAL.match(data))


def unsealed(data: bytes) -> dict[str, Any]:
    """Raises ValueError unless it is just as it was sealed."""
    seal = _SEAL.match(data.rstrip())
    if not seal or int(seal[1], 16) != zlib.crc32(seal[2]):
        raise ValueError("the seal is broken")
    return dict(json.loads(b"{" + seal[2]))
