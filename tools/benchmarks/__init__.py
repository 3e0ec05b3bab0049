"""Speed, as ratios between things measured side by side. `tools/bench` runs them."""
