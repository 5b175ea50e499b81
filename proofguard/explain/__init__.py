"""Checked refutations in words and records. Nothing here can accept a step."""
