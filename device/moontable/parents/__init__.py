"""The parents' side: time limits, the lock, and the corner's screens."""
