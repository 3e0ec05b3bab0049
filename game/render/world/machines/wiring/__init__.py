"""What shows which machine is joined to which."""
