"""From bytes to statements: encodings, the logs around a proof, and finding the problem.

A damaged problem can make a non-theorem pass, and a damaged proof cannot. So a VerifiedGood rests
only on what a problem goes through: `files`, `prose` and `extract.statements_in`. The other modules
read proofs and models, leniently, or explain an error.
"""
