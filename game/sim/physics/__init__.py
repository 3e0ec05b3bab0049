"""The engine, the ground's colliders, and arithmetic that repeats to the bit."""
