"""What a check yields: its outcome, the record of its steps, and the stored forms."""
