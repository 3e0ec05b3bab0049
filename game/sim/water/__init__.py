"""Water: a surface of springs, and what it does to bodies and they to it."""
