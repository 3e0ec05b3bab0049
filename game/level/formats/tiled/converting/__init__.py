"""The steps by which `reader` turns a parsed map into a level."""
