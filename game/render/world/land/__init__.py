"""The terrain as smooth land, built a chunk at a time near the camera."""
