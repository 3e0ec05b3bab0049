"""The harmless life of each world. It is scenery: it watches the jellies, and touches nothing."""
