"""The large pictures that stand behind the play."""
