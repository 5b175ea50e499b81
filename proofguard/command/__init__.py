"""The command: arguments in, one status line out."""
