"""Each kind of creature has a module of its own name, with `draw` in it."""
