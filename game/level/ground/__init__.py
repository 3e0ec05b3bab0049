"""Ground of any outline, and the one terrain that it makes with the map's cells."""
