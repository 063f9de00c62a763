"""One package a game, holding all of it that isn't rules. Each offers one `GameSpec`."""
