"""The limits on play: the table's days, what has been played, and what is left."""
