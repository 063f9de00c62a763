"""Buzzing in: the button says who, and the touch says which. The rally and the comet share it."""
