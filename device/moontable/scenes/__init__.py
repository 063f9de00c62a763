"""The children's screens outside a game."""
