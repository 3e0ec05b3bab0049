"""What the menu screens are built from."""
