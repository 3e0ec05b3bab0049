"""Soft bodies of any outline and size. The jelly is one user of them."""
