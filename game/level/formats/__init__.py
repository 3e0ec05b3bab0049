"""Level files: TOML, Tiled's maps, and the schema and checks that they share."""
