"""The pages that save to a USB stick, and load from one. `pages.py` is the way through them."""
