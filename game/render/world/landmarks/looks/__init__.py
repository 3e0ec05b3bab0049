"""One function for each landmark, named as its look is."""
