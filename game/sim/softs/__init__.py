"""Soft things in play: pudding, leaves, fruit, balloons, and the bodies of creatures."""
