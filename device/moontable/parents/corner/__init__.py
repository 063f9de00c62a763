"""The tabs of the parents' corner."""
