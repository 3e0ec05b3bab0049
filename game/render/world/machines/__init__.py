"""A drawer for each machine, and all that shows how they are joined."""
