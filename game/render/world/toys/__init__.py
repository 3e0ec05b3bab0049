"""One drawer for each kind of toy."""
