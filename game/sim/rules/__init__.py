"""What is won and lost: prizes, flags, the goal, deaths and returns."""
