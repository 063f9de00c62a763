"""The comet: everyone races for the half that fits, with new moons every round."""
