"""Structures in which a step fails."""
