"""One answer, from its files to its outcome: runs the check, then has it explained."""
