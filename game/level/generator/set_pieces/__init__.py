"""The challenges that a level is strung from. `catalogue` lists every one."""
