% SZS status CounterSatisfiable for monoid
% SZS output start FiniteModel for monoid
fof(domain, fi_domain, ![X]: (X = "e" | X = "a" | X = "b")).
fof(one, fi_functors, one = "e").
fof(times, fi_functors,
    ( times("e","e") = "e" & times("e","a") = "a" & times("e","b") = "b"
    & times("a","e") = "a" & times("a","a") = "a" & times("a","b") = "a"
    & times("b","e") = "b" & times("b","a") = "b" & times("b","b") = "b" )).
% SZS output end FiniteModel for monoid
