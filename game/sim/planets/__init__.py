"""Planets, their growth, and the gravity of every world."""
