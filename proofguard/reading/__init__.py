"""From bytes to statements: encodings, the logs around a proof, and finding the problem."""
