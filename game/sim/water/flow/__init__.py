"""Running water, as virtual pipes between columns. `Stream` is its face."""
