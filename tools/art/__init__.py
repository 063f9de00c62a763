"""Draws every picture in assets/art/. See docs/developers/art.md."""
