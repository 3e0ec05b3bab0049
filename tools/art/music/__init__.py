"""The songs, the band that plays them, and the notation that they are written in."""
