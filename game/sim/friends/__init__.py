"""What the jellies of different players do to each other.

A friend is felt as a `Surface`, so a jelly stands on one, sticks to one and jumps off one by its
ordinary moves. `bearing` then settles the forces between them, which are equal and opposite.
"""
