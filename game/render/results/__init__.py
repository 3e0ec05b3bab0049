"""The hero and its kin, acting out how a level went."""
