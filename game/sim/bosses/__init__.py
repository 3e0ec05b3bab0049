"""A boss: a huge puppet that does stunts in turn, until its weaknesses have all been hit."""
