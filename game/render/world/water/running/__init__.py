"""Water that runs."""
