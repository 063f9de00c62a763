"""The warm-up: everyone pairs face-up halves together."""
