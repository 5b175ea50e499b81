% A refutation over the integers. The theory axiom is proved, like any other step.
tff(sales, axiom, ![D: day]: left(D) = $difference(stock(D), $product(2, pairs_sold(D))),
    file('Problems/stock.p', sales)).
tff(no_debt, axiom, ![D: day]: $greatereq(left(D), 0), file('Problems/stock.p', no_debt)).
tff(odd_stock, axiom, $remainder_e(stock(monday), 2) = 1, file('Problems/stock.p', odd_stock)).
tff(something_left, conjecture, $greater(left(monday), 0),
    file('Problems/stock.p', something_left)).
tff(denial, negated_conjecture, ~ $greater(left(monday), 0),
    inference(negated_conjecture, [status(cth)], [something_left])).
tff(total_order, axiom, ![X: $int, Y: $int]: ($less(X, Y) | $less(Y, X) | X = Y),
    introduced(theory, [total_order], [])).
tff(sold_out, plain, left(monday) = 0,
    inference(resolution, [status(thm)], [total_order, denial, no_debt])).
tff(even_stock, plain, stock(monday) = $product(2, pairs_sold(monday)),
    inference(arithmetic, [status(thm)], [sales, sold_out])).
tff(contradiction, plain, $false, inference(arithmetic, [status(thm)], [even_stock, odd_stock])).
