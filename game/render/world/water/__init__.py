"""Pools and oceans."""
