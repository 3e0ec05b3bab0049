"""What is laid over the picture: particles, lighting, outlines and the debug view."""
