"""The autopilot. It reads a world and returns commands, just as a player would."""
