"""The character: its state, its senses, and one module for each move."""
