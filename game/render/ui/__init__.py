"""What is drawn over the world and in menus."""
