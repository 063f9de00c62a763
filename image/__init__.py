"""Builds the card image and its update. See docs/makers/image.md."""
