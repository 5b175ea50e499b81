% Cantor's theorem: no function takes the individuals onto their sets.
thf(cantor, conjecture,
    ~ ?[F: $i > $i > $o]: ![S: $i > $o]: ?[X: $i]: ((F @ X) = S)).
