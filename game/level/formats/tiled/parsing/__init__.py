"""What a Tiled file says, read within the limits and with a line number for each part.

pytiled_parser is not used: it opens whatever a map names, inflates layers of any size, and
gives no line for a mistake.
"""
