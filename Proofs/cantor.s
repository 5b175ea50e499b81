% SZS output start Proof
thf(listed_type, type, listed: $i > $i > $o).
thf(index_type, type, index: ($i > $o) > $i).
thf(diagonal_type, type, diagonal: $i > $o).
thf(goal, conjecture,
    ~ ?[F: $i > $i > $o]: ![S: $i > $o]: ?[X: $i]: ((F @ X) = S),
    file('Problems/cantor.p', cantor)).
thf(onto, negated_conjecture,
    ?[F: $i > $i > $o]: ![S: $i > $o]: ?[X: $i]: ((F @ X) = S),
    inference(negated_conjecture, [status(cth)], [goal])).
thf(all_listed, plain, ![S: $i > $o]: ((listed @ (index @ S)) = S),
    inference(skolemize, [status(esa)], [onto])).
thf(diagonal_set, definition, diagonal = (^[X: $i]: ~ (listed @ X @ X)),
    introduced(definition, [new_symbols(definition, [diagonal])], [])).
thf(diagonal_listed, plain, (listed @ (index @ diagonal)) = diagonal,
    inference(instantiate, [status(thm)], [all_listed])).
thf(paradox, plain, (diagonal @ (index @ diagonal)) <=> ~ (diagonal @ (index @ diagonal)),
    inference(rewrite, [status(thm)], [diagonal_listed, diagonal_set])).
thf(contradiction, plain, $false,
    inference(consequence, [status(thm)], [paradox])).
% SZS output end Proof
