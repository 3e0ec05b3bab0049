"""A boss: its body in any of its looks, what it attacks with, and the marks of its weaknesses."""

from game.render.world.creatures.boss.drawer import draw, draw_warning

__all__ = ["draw", "draw_warning"]
