"""What the screen shows: each player's own shot, and the one view that is made of them."""
