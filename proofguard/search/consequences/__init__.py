"""Instances and witnesses that show a step with quantifiers."""
