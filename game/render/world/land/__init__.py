"""The map as smooth land. All of it is built once for a level."""
