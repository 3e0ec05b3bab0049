"""Toys that are joined by named signals. `circuit` works them."""
