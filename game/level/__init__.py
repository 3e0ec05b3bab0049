"""What a level is, its file format and its generator. Lengths are in tiles, and y runs up."""
