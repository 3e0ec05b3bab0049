"""Vines: ropes that drape and sway, and bear the jellies that hold them."""
