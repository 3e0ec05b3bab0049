"""Toys with a will. Each kind has a module of its own name, with `build` and `update` in it."""
