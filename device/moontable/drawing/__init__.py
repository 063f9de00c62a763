"""Pictures as SVG text: the toolkit that all the art is drawn with, and what is drawn in play."""
