"""Kin: the little jellies that a big one is made of. They merge, split off, get lost and come home.

Each is a numbered member of exactly one jelly at all times, which is why sizes always add up.
"""
