"""Whole proofs whose numbers, products or steps are very large."""

import json
import unittest

from support import FolderTest, run_checker
from support.proofs import BAD, GOOD, ProofTest, check
from tools import benchmark_arithmetic

from proofguard.search.arithmetic.numerals import text
from proover import number

LONG = "7" * 9000  # str() and int() refuse more than 4,300 digits


def one_step(premise, conclusion, sort="int", names="xy"):
    """A problem and its proof, in which the step s draws the conclusion from the premise."""
    given = {"a": premise, "n": f"~({conclusion})"}
    problem = "".join(f"tff({name},type,{name}:${sort}).\n" for name in names)
    problem += "".join(f"tff({name},axiom,{f}).\n" for name, f in given.items())
    proof = "".join(f"tff({n},axiom,{f},file('problem.p',{n})).\n" for n, f in given.items())
    proof += f"tff(s,plain,{conclusion},inference(evaluation,[],[a])).\n"
    return problem, proof + "tff(e,plain,$false,inference(resolution,[],[s,n])).\n"


def nested(name, terms):
    return "".join(f"{name}({term}," for term in terms[:-1]) + terms[-1] + ")" * len(terms[:-1])


class Limits(ProofTest):
    profiles = ("sound",)

    def test_a_huge_exponent_is_refused(self):
        self.unreadable(one_step("$less(x,1e999999999)", "$less(x,0.0)", "real"), "past the limit")

    def test_an_exploding_product_is_undecided(self):
        names = [f"x{n}" for n in range(60)]
        for coefficient in ("1", LONG):
            sums = [f"$sum($product({coefficient},{a}),{b})" for a, b in zip(names, names[30:])]
            case = one_step(f"$less(0,{nested('$product', sums)})", "$less(0,x0)", names=names)
            self.undecided(case, "s", "could not be decided")

    def test_long_numerals_are_exact(self):
        self.good(one_step(f"$less({LONG},$product(2,x))", f"$lesseq(3{'8' * 8998}9,x)"))
        self.bad(one_step(f"$less({LONG},$product(2,x))", f"$less(3{'8' * 8998}9,x)"), "s", "")

    def test_numerals_are_written_as_they_are_read(self):
        for numeral in ("0", "-3", "1/2", f"-{LONG}/2", "1" + "0" * 9000, f"1{'0' * 5000}1"):
            self.assertEqual(text(number(numeral)), numeral)


class WideSteps(unittest.TestCase):
    def test_each_premise_is_needed_and_enough(self):
        for shape in benchmark_arithmetic.SHAPES:
            problem, proof = benchmark_arithmetic.case(shape, 60)
            self.assertEqual(check(problem, proof).exit_code, GOOD, shape)
            self.assertEqual(check(problem, proof.replace(",a30,", ",")).exit_code, BAD, shape)


class Reports(FolderTest):
    def test_a_long_number_reaches_the_reports(self):
        problem, proof = one_step(f"$lesseq({LONG},x)", f"$less({LONG},x)")
        files = self.write("problem.p", problem), self.write("proof.s", proof)
        record, page = self.folder / "result.json", self.folder / "result.html"
        run = run_checker(*files, "--backend", "replay", "--json", record, "--html", page)
        self.assertEqual(run.returncode, BAD, run.stdout)
        self.assertIn(f"x = {LONG[:50]}", run.stderr)
        [step] = [each for each in json.loads(record.read_text())["steps"] if each["name"] == "s"]
        self.assertEqual(step["countermodel"]["functions"][0]["entries"][0]["value"], LONG)
        self.assertIn(LONG[:50], page.read_text(encoding="utf-8"))
