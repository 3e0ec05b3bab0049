"""A world on the screen. `scene` lists the order in which it is drawn."""
