"""What is open, what comes next, and how much has been done."""
