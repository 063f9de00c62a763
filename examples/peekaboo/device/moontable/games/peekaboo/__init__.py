"""Peekaboo: find the yellow half under the clouds."""
