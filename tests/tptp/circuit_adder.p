% A full adder made of NAND and NOR gates computes parity and majority.
fof(half, axiom, half <=> (a <~> b)).
fof(sum, axiom, sum <=> (half <~> c)).
fof(gate_1, axiom, g1 <=> (a ~& b)).
fof(gate_2, axiom, g2 <=> (half ~& c)).
fof(carry, axiom, carry <=> ~ (~ g1 ~| ~ g2)).
fof(correct, conjecture,
    ( (sum <=> (a <=> (b <=> c))) & (carry <=> ((a & b) | (a & c) | (b & c))) )).
