"""What the player is told of machines that act out of sight."""
