"""The search for typed questions. It turns them into questions for the untyped methods."""
