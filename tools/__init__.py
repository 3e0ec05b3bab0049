"""Scripts for working on the game. Run them from the project's folder: python -m tools.NAME"""
