"""`make goldens`: renews the kept screenshots and transcripts. Read the change before you commit it."""

from PIL import Image

from moontable.rules.registry import RULES
from tests.goldens import screenshots, transcripts


def looks_the_same(path, fresh):
    if not path.exists() or (kept := Image.open(path)).size != fresh.size:
        return False
    return not screenshots.differences(kept, fresh).getbbox()


def renew():
    """A screenshot that still passes is left alone, so that the history holds only real changes."""
    wanted = set()
    for name, take in screenshots.SCREENSHOTS.items():
        wanted.add(path := screenshots.FOLDER / f"{name}.png")
        if name not in screenshots.UNAVAILABLE and not looks_the_same(path, fresh := take()):
            fresh.save(path, optimize=True)
            print(f"Renewed {path}")
    for game in RULES:
        wanted.add(path := transcripts.FOLDER / f"{game}.txt")
        fresh = transcripts.transcript(game)
        if not path.exists() or path.read_text() != fresh:
            path.write_text(fresh, newline="\n")
            print(f"Renewed {path}")
    for path in {*screenshots.FOLDER.glob("*.png"), *transcripts.FOLDER.glob("*.txt")} - wanted:
        path.unlink()
        print(f"Removed {path}")


if __name__ == "__main__":
    renew()
