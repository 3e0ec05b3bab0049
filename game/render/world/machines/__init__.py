"""Machines, and the wires that show which is joined to which."""
