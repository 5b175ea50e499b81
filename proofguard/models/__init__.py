"""Checks a prover's finite model of a problem.

`reader` turns the model's formulas into `tables` over `domains`, and `judge` has the engine
evaluate the problem in them. Only `accept` says that a model is good.
"""
