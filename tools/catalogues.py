"""Brings each language's catalogue into step with the code's messages, and compiles it."""

import ast
import io
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

from moontable.text.messages import LANGUAGES

ROOT = Path(__file__).resolve().parents[1]
SOURCE = ROOT / "device"
LOCALE = ROOT / "assets" / "locale"
TRANSLATED = tuple(language for language in LANGUAGES if language != "en")

Templates = Mapping[str, list[str]]  # each English sentence, with the files that use it


class CatalogueError(Exception):
    pass


class _Undated(Catalog):
    """Babel's own header has dates and a made-up translator, and would change on every run."""

    @property  # type: ignore[misc]
    def mime_headers(self) -> list[tuple[str, str]]:
        return [
            ("Project-Id-Version", "Moontable"),
            ("Language", str(self.locale_identifier)),
            ("MIME-Version", "1.0"),
            ("Content-Type", "text/plain; charset=utf-8"),
            ("Content-Transfer-Encoding", "8bit"),
        ]


def extract(source: Path = SOURCE) -> Templates:
    found: dict[str, list[str]] = {}
    for path in sorted(source.rglob("*.py")):
        for template in dict.fromkeys(_templates(path)):
            found.setdefault(template, []).append(path.relative_to(source).as_posix())
    return found


def _templates(path: Path) -> Iterator[str]:
    """Babel's extractor would pass over a sentence that is computed, which would then stay English."""
    nodes = ast.walk(ast.parse(path.read_bytes(), path))
    calls = [node for node in nodes if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        match call:
            case ast.Call(func=ast.Name(id="Message") | ast.Attribute(attr="Message"), args=arguments):
                match arguments:
                    case [ast.Constant(value=str(template)), *_]:
                        yield template
                    case _:
                        raise CatalogueError(f"{path}:{call.lineno}: a Message must start with a literal")


def po_file(language: str, locale: Path = LOCALE) -> Path:
    return locale / language / "LC_MESSAGES" / "moontable.po"


def read(path: Path) -> Catalog:
    try:
        return read_po(io.StringIO(path.read_text(encoding="utf-8-sig")), abort_invalid=True)
    except (PoFileError, ValueError) as error:
        raise CatalogueError(f"{path}: {error}") from error


def gaps(text: str) -> set[tuple[str | None, ...]] | None:
    """None if a brace has lost its partner."""
    try:
        return {part[1:] for part in Formatter().parse(text) if part[1] is not None}
    except ValueError:
        return None


def flaws(catalogue: Catalog, templates: Templates) -> Iterator[str]:
    for template in templates:
        entry = catalogue.get(template)
        if entry is None or not str(entry.string).strip():
            yield f"missing: {template}"
        elif entry.fuzzy:
            yield f"fuzzy: {template}"
        elif gaps(str(entry.string)) != gaps(template):
            yield f"other gaps: {template}"
    yield from (f"stale: {entry.id}" for entry in catalogue if entry.id and entry.id not in templates)


def update(language: str, templates: Templates, locale: Path = LOCALE) -> list[str]:
    """Rewrite one language's .po and .mo, and return what is left for its translator to do."""
    path = po_file(language, locale)
    old = read(path) if path.exists() else Catalog(header_comment=f"# Moontable: {LANGUAGES[language]}.")
    new = _Undated(language, header_comment=old.header_comment, fuzzy=False)
    for template, files in templates.items():
        new.add(template, "", [(file, 0) for file in files])
    # A reworded sentence keeps its old translation, marked fuzzy.
    old.update(new)
    for entry in old:
        if entry.id:
            new[entry.id].string, new[entry.id].flags = entry.string, entry.flags
            new[entry.id].user_comments = entry.user_comments
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, new, width=110, include_lineno=False)
    path.with_suffix(".mo").write_bytes(compiled(new))
    return list(flaws(new, templates))


def compiled(catalogue: Catalog) -> bytes:
    """Only sound translations: the rest show in English, where a wrong gap would be an error."""
    sound = _Undated(catalogue.locale_identifier, fuzzy=False)
    for entry in catalogue:
        if entry.id and not entry.fuzzy and gaps(str(entry.string)) == gaps(str(entry.id)):
            sound.add(entry.id, entry.string)
    file = io.BytesIO()
    write_mo(file, sound)
    return file.getvalue()


def main() -> str | None:
    try:
        templates = extract()
        left = [f"{language}: {flaw}" for language in TRANSLATED for flaw in update(language, templates)]
    except CatalogueError as error:
        return str(error)
    return "\n".join(left) or None


if __name__ == "__main__":
    sys.exit(main())
