"""Every picture, by name."""

from importlib import import_module
from pkgutil import iter_modules

from tools.art import effects, games, grounds, hands, icons, moons, sandmen, site, symbols

SHARED = (grounds, moons, sandmen, symbols, effects, hands, site, icons)


def catalogue() -> dict[str, str]:
    own = (import_module(f"{games.__name__}.{module.name}") for module in iter_modules(games.__path__))
    return {name: svg for module in (*SHARED, *own) for name, svg in module.pictures()}
