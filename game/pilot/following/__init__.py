"""The players that a route has no part for. They take it too, behind the pilots who must win.

Their bubbles are what makes that safe. One comes in the tick that it is asked for, and touches
nothing, so a follower can go wherever it likes until it is about to spoil something.
"""
