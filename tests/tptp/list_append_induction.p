% The empty list is a right identity of append, from one instance of induction.
fof(append_nil, axiom, ![L]: append(nil,L) = L).
fof(append_cons, axiom, ![H,T,L]: append(cons(H,T),L) = cons(H,append(T,L))).
fof(induction, axiom,
    ( ( append(nil,nil) = nil
      & ![H,T]: (append(T,nil) = T => append(cons(H,T),nil) = cons(H,T)) )
   => ![L]: append(L,nil) = L )).
fof(right_identity, conjecture, ![L,M]: append(append(L,nil),M) = append(L,M)).
