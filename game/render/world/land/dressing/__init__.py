"""The stamps on the land and in it: what grows, and what is buried."""
