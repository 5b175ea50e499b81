% Stores at different indices of an array commute.
fof(read_same, axiom, ![A,I,V]: read(store(A,I,V),I) = V).
fof(read_other, axiom, ![A,I,J,V]: (I != J => read(store(A,I,V),J) = read(A,J))).
fof(commute, conjecture,
    ![A,I,J,K,V,W]:
      (I != J => read(store(store(A,I,V),J,W),K) = read(store(store(A,J,W),I,V),K))).
