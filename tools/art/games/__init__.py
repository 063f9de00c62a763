"""Each game's own pictures, in a module that bears its name. The catalogue finds them by itself."""
