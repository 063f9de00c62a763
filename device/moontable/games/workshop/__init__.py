"""The workshop: a toy in which children paint a moon, and cut it in two."""
