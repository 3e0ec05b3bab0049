"""Playing together: who is seated, who is in front, and how everyone keeps up and gets home.

Alone, a player is always in front, is out whenever it is splatted, and wins as it arrives.
"""
