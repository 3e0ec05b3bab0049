"""The jellies acting out how a level or a race went, and the figures that go with it."""
