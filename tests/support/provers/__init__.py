"""Provers that print tableaux, lists of instances and sequents, apart from the product."""
