"""The moons' picture stories: a script each, and the one scene that plays them."""
