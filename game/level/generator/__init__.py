"""Seeded levels. `generate.generate` is the way in."""
