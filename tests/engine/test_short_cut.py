"""The parser's short cuts, for small files and for large, read just what its own path reads."""

import random
import re
import unittest
from unittest import mock

import proover

SAMPLES = """\
fof(a1,axiom,( ![X]: (p(X,c) => ?[Y]: f(X,Y) = g(c)) ),file('Problems/x.p',a1) ).
cnf(12, plain, ~ p(X,c) | f(X,Y) != g(Y), inference(res,[status(thm)],[a1, 7])).
fof(s,plain,p(k(a),b),inference(sk,[status(esa),new_symbols(skolem,[k]),skolemize(Y,k(X))],[s0])).
fof(t, plain, q, inference(rw, [status(thm)], [inference(pm,[],[a,b]), c]), ['proof']).
fof(d,definition,( n <=> (![X]: p(X,X) & p(X,X)) ),introduced(definition,[],[avatar])).
fof(e,conjecture,p(a,b) & q).
fof('it',plain,(p<=>~q)~|((p<~>q)~&(p<=q))). % it's a 'remark'
fof(h,plain,p('100% sure','a b')).
tff(i,type,f: !>[A:$tType]: ((A*$i)>$o)).
cnf(f,plain,$false,inference(none,[],[])).
fof(g,plain,p(a,a),inference(subst,[],[e:[bind(X,$fot(f(a)))]])).
"""
ODD = ["logic", *'%#.-_$`\\"\t\r\x1c\xa0é²~<=>|&', "/*", "*/", "\n#"]


def read(text, way):
    """The statements, or the error, by the grammar's own path or by a short cut before it."""
    with mock.patch.object(proover, "_short_cut_above", 0 if way == "large" else len(text)):
        try:
            own = proover._Parser(text, "f", True, False).statements
            return list(map(tuple, own() if way == "own" else proover.parse(text, "f")))
        except proover.InputError as error:
            return str(error)


class ShortCut(unittest.TestCase):
    def test_it_is_taken(self):
        with mock.patch.object(proover._Parser, "statement", side_effect=AssertionError):
            self.assertEqual(len(read("".join(SAMPLES.splitlines(True)[:3]), "large")), 3)
        with mock.patch.object(proover._Parser, "statements", side_effect=AssertionError):
            self.assertEqual(len(read(SAMPLES, "small")), SAMPLES.count(")."))

    def test_among_many_files_a_small_one_is_read_as_a_large_one(self):
        text = "".join(SAMPLES.splitlines(True)[:3])
        expected = read(text, "own")
        with mock.patch.object(proover, "_short_cut_above", len(text)):
            proover.expect_many_files()
            with mock.patch.object(proover._Parser, "statement", side_effect=AssertionError):
                self.assertEqual(list(map(tuple, proover.parse(text, "f"))), expected)

    def test_a_leaf_and_its_problem_formula_are_read_alike(self):
        for text in ("![X]: p(X,Y,Z)", "q(a)", "p, x", "p q", "p) | (q"):
            leaf = f"fof(l,axiom,{text},file('f',a))."
            for problem in (
                f"fof(a,axiom, {text} ).\nfof(b,axiom,{text}).\nfof(c,axiom,r(Z)).",
                f"fof(a,axiom,\xa0{text}).",
                f"fof(a,logic,{text}).",
                f"tff(t,type,t: $tType). fof(a,axiom,{text}).",
                f"cnf(a,plain,{text},inference(r,[],[l])). cnf(b,plain,r(Z)).",
            ):
                for whole in (leaf, problem):
                    self.assertEqual(read(whole, "large"), read(whole, "own"), whole)

    def test_a_leaf_is_forgotten_with_its_nodes(self):
        with mock.patch.dict(proover._nodes):  # other tests keep theirs
            read("fof(l,axiom,p(a),file('f',a)).", "large")
            proover.forget_nodes()
            self.assertEqual(read("fof(a,axiom,p(a)).", "large"), read("fof(a,axiom,p(a)).", "own"))

    def test_damaged_statements_are_read_or_refused_alike(self):
        chance = random.Random(1)
        pieces = re.findall(r"\w+|\W", SAMPLES)
        accepted = 0
        for _ in range(4000):
            tokens = re.findall(r"\w+|\W", "\n".join(chance.sample(SAMPLES.splitlines(), 2)))
            for _ in range(chance.randint(0, 2)):
                place = chance.randrange(len(tokens))
                extra = chance.choices([*pieces, *ODD * 3], k=chance.randint(0, 2))
                tokens[place : place + chance.randint(0, 2)] = extra
            text = "".join(tokens)
            slowly = read(text, "own")
            self.assertEqual(read(text, "large"), slowly, text)
            self.assertEqual(read(text, "small"), slowly, text)
            accepted += isinstance(slowly, list)
        self.assertTrue(1000 < accepted < 3500, accepted)
