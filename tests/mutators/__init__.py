"""Each module here adds mutants to fuzz_mutations.py, which says how."""
