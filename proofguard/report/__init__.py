"""Presents results: text, JSON, HTML, DOT and obligations."""
