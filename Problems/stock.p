% A shop that sells in pairs cannot sell out an odd stock.
tff(day_type, type, day: $tType).
tff(monday_type, type, monday: day).
tff(stock_type, type, stock: day > $int).
tff(pairs_type, type, pairs_sold: day > $int).
tff(left_type, type, left: day > $int).

tff(sales, axiom, ![D: day]: left(D) = $difference(stock(D), $product(2, pairs_sold(D)))).
tff(no_debt, axiom, ![D: day]: $greatereq(left(D), 0)).
tff(odd_stock, axiom, $remainder_e(stock(monday), 2) = 1).
tff(something_left, conjecture, $greater(left(monday), 0)).
