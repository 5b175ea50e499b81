% Two different lines share at most one point.
fof(one_line, axiom,
    ![P,Q]: (P != Q => ?[L]: ![M]: ((on(P,M) & on(Q,M)) <=> M = L))).
fof(one_crossing, conjecture,
    ![L,M,P,Q]: ((L != M & on(P,L) & on(P,M) & on(Q,L) & on(Q,M)) => P = Q)).
