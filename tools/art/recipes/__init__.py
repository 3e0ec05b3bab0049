"""Sound effects by subject. `effects.LOUDNESS` lists them all."""
