"""The faces of the hero and its kin, for play, badges and pointers alike."""
