"""The source of every sprite and sound."""
