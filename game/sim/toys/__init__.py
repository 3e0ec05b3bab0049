"""Things with bodies of their own. Each kind is one module, and one line in `catalogue`."""
