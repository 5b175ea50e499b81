% SZS output start Proof
tff(loan_type, type, loan: reader > book).
tff(all_borrow, axiom, ![R:reader]: ?[B:book]: borrowed(R,B),
    file('Problems/library.p', all_borrow)).
tff(taken_home, axiom, ![R:reader,B:book]: (borrowed(R,B) => ~ shelved(B)),
    file('Problems/library.p', taken_home)).
tff(goal, conjecture, ?[B:book]: ~ shelved(B),
    file('Problems/library.p', gap_on_shelf)).
tff(all_shelved, negated_conjecture, ![B:book]: shelved(B),
    inference(negated_conjecture, [status(cth)], [goal])).
tff(named_loan, plain, ![R:reader]: borrowed(R,loan(R)),
    inference(skolemize, [status(esa), new_symbols(skolem, [loan]), skolemize(B, loan(R))], [all_borrow])).
tff(loan_is_out, plain, ![R:reader]: ~ shelved(loan(R)),
    inference(resolution, [status(thm)], [named_loan, taken_home])).
tff(contradiction, plain, $false,
    inference(resolution, [status(thm)], [loan_is_out, all_shelved])).
% SZS output end Proof
