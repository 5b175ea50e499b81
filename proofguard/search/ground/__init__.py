"""Case splits for a step whose quantified subformulas are read as atoms."""
