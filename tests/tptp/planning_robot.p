% A robot can fetch the key and reach the vault.
cnf(start, axiom, state(hall,empty_handed,begin)).
cnf(walk, axiom, ~ state(A,H,S) | ~ door(A,B) | state(B,H,walk(B,S))).
cnf(doors_swing, axiom, ~ door(A,B) | door(B,A)).
cnf(hall_office, axiom, door(hall,office)).
cnf(hall_cellar, axiom, door(hall,cellar)).
cnf(take, axiom, ~ state(office,empty_handed,S) | state(office,key,take(S))).
cnf(unlock, axiom, ~ state(cellar,key,S) | state(vault,key,unlock(S))).
cnf(never, negated_conjecture, ~ state(vault,H,S)).
