"""The middle of a page, for each kind of answer: a refutation, a model, or natural deduction."""
