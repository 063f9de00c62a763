"""Pictures as SVG text: the toolkit that all the art is drawn with, and the moons that are drawn in play."""
