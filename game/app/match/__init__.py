"""Who did what among several players: the honours after a go, and the score of a race.

A race between players is called a match here, since `Race` is the time trial against a ghost.
Nothing in this folder draws, and the simulation knows nothing of it.
"""
