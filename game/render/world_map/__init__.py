"""The map of the whole journey, in hundredths of the screen's height."""
