"""Finished runs: recording them, keeping them in files, watching and checking them."""
