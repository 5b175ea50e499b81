"""A wrong label alone is no flaw: what is reread, what is said of it, and what is not forgiven."""

from random import Random

from mutators import rereadings
from mutators.rereadings import axioms, introduced, line, typed, types
from support.proofs import BAD, GOOD, UNDECIDED, UNREADABLE, ProofTest, check

from proofguard import dialects


def right(rereading):
    return next(rereading(Random(1)))


class Sound(ProofTest):
    profiles = ("sound",)


class Repairs(Sound):
    def test_none_edits_a_quoted_word_or_a_comment(self):
        signs = "p(a):$i X0_$i [beta-eta] tab_inh (x) y. file(\\'\\',"
        text = f"fof(a, axiom, '{signs}' = \"it's\"). /* {signs} */ % {signs}\n"
        notes = []
        self.assertEqual((dialects.repaired(text, "f", notes), notes), (text, []))


class Rereadings(Sound):
    def test_each_serves_its_right_proof_and_no_flawed_twin(self):
        for rereading in rereadings.REREADINGS:
            for name, expect, *case in rereadings.twins(rereading, Random(4)):
                with self.subTest(name, case=case):
                    outcome = check(*case, seconds=20)
                    allowed = [GOOD] if expect == "good" else [BAD, UNDECIDED]
                    self.assertIn(outcome.exit_code, allowed, outcome.reason)
                    self.assertNotIn("internal error", f"{outcome.reason} {outcome.notes}")

    def test_a_note_says_what_was_misprinted(self):
        for rereading, note in [
            (rereadings.skolemization_marked_thm, "means esa"),
            (rereadings.split_marked_thm, "read as the cases of a split"),
            (rereadings.input_marked_assumption, "read as the input"),
            (rereadings.words_for_variables, "read as variables"),
            (rereadings.overloaded_helper, "no step uses it"),
            (rereadings.rounding_without_dollar, "was read as $"),
        ]:
            with self.subTest(note):
                self.assertIn(note, " ".join(self.good(right(rereading)).notes))

    def test_none_is_made_in_a_certificate(self):
        self.expect(BAD, right(rereadings.skolemization_marked_thm), profile="strict")

    def test_a_deductive_rule_is_never_read_as_an_extension(self):
        problem = axioms(a="?[X]: p(X)", b="![X]: ~ p(X)")
        for rule in ("resolution", "mystery"):
            proof = line("s", "p(sk)", rule, "a", status="thm") + line(
                "e", "$false", "rw", "s", "b"
            )
            self.bad((problem, proof), "s", "does not follow")

    def test_a_clausification_that_adds_no_symbol_must_follow(self):
        proof = line("s", "p", "cnfTransformation", "a", status="thm")
        proof += line("e", "$false", "resolution", "b", "c")
        self.bad((axioms(a="p | q", b="r", c="~ r"), proof), "s", "does not follow")

    def test_a_proof_that_holds_as_printed_is_accepted_as_printed(self):
        problem = axioms("tff", a="![X:$real]: ?[Y:$real]: $less(X,Y)", b="$less(1,0)")
        proof = typed("s", "![X:$real]: $less(X,floor(X))", "skolemize", "a", status="esa")
        outcome = self.good((problem, proof + typed("end", "$false", "evaluation", "b")))
        self.assertEqual(outcome.notes, [])

    def test_an_escaped_quote_that_is_printed_as_a_backslash(self):
        proof = axioms(source=", file('x.p', a)", s=r"p('it\\s')")
        proof += line("end", "$false", "sr", "s", "b")
        self.good((axioms(a=r"p('it\'s')", b=r"~ p('it\'s')"), proof))

    def test_a_variable_whose_sort_nothing_tells_is_no_flaw(self):
        proof = introduced("d", "spl1 <=> ![X,Y]: X = Y", "definition")
        proof += line("s", "spl1", "avatar_split_clause", "a", "d")
        proof += line("end", "$false", "resolution", "s", "d")
        problem = axioms("tff", a="![X:$o]: X")
        self.good((problem, proof))
        self.expect(UNDECIDED, (problem + axioms("tff", b="![X]: p(X)"), proof))

    def test_rule_names_that_are_phrases(self):
        proof = introduced("t", "![X:$int]: ~ $less(X,X)", "theory", "tha_non-reflexivity", "tff")
        proof += typed("end", "$false", "injectivity_(generating)", "t", "a")
        self.good((axioms("tff", a="$less(1,1)"), proof))

    def test_a_problem_is_read_by_the_grammar_alone(self):
        case = axioms("tff", a="-1(2) != -2"), typed("end", "$false", "evaluation", "a")
        self.expect(UNREADABLE, case)

    def test_a_numeral_has_only_its_own_type(self):
        problem, ending = axioms("tff", a="$less(1,0)"), typed("end", "$false", "evaluation", "a")
        self.good((problem, "tff(n, type, 1: $int).\n" + ending))
        self.bad((problem, "tff(n, type, 1: $real).\n" + ending), "n", "fixed meaning")

    def test_a_fraction_as_a_factor_takes_the_sort_of_its_place(self):
        for sort, half in (("$real", "0.5"), ("$rat", "1/2")):
            problem = types(c=sort) + axioms("tff", a=f"$product({half},c) != $product({half},c)")
            proof = typed("s", f"1/2(c) != $product({half},c)", "alasca_normalization", "a")
            self.good((problem, proof + typed("end", "$false", "evaluation", "s")))


class Cases(Sound):
    PROBLEM = axioms(a="![X,Y]: (p(X,X) | k = f(Y) | r)", b="ok", c="~ ok")
    PROBLEM += "fof(g, conjecture, r & ![X]: q(X)).\n"

    def beside(self, *cases, rule="splitLeft, []", parent="a"):
        proof = "".join(
            f"fof(s{n}, plain, {case}, inference({rule}, [{parent}])).\n"
            for n, case in enumerate(cases)
        )
        return self.PROBLEM, proof + line("end", "$false", "resolution", "b", "c")

    def test_a_case_is_a_part_of_its_parent_or_denies_a_sibling(self):
        for rule in ("splitRight, [status(thm)]", "spt, [spt(split, [position(s1)])]"):
            self.good(self.beside("![Z]: (r | f(Z) = k)", "r", "~ r", rule=rule))
            for case in ("~ r", "$false", "![X,Y]: p(X,Y)", "p(k,k)", "other"):
                self.undecided(self.beside(case, rule=rule), "s0", "is not established")

    def test_a_subgoal_is_a_part_of_the_conjecture(self):
        self.good(self.beside("r", "r => ![X]: q(X)", rule="strip, []", parent="g"))
        self.undecided(self.beside("~ r", rule="strip, []", parent="g"), "s0", "no part of")


class Answers(Sound):
    def case(self, clause, answer, ending):
        problem = axioms(a="p(a)") + "fof(g, question, ?[X]: p(X)).\n"
        proof = line("n", "![X]: ~ p(X)", "assume_negation", "g", status="cth")
        return problem, proof + clause + line("w", answer, "resolution", "k", "a") + ending

    def test_a_wrong_answer_is_a_flaw(self):
        for literal, rule, ending in [
            ("$answer({})", "add_answer_literal", line("e", "$false", "eval_answer_literal", "w")),
            (
                "~ ans0({})",
                "answer_literal_injection",
                introduced("all", "![X]: ans0(X)", "theory", "answer_literal_resolver")
                + line("e", "$false", "resolution", "w", "all"),
            ),
        ]:
            clause = line("k", f"![X]: (~ p(X) | {literal.format('X')})", rule, "n")
            self.good(self.case(clause, literal.format("a"), ending))
            self.bad(self.case(clause, literal.format("b"), ending), "w", "does not follow")


class OurOwnReadings(Sound):
    """None may spoil a proof that is right."""

    def test_brackets_are_not_restored_in_a_leaf_that_is_right(self):
        formula = "(p = (s | q) & (p = q & r))"
        problem = types(**dict.fromkeys("pqrs", "$o")) + axioms("tff", a=formula, b="~ r")
        proof = axioms("tff", ", file('x.p', a)", leaf=formula)
        proof += typed("part", "r", "cnf_transformation", "leaf", status="thm")
        self.good((problem, proof + typed("end", "$false", "resolution", "part", "b")))

    def test_a_defined_predicate_may_be_named_like_a_skolem_symbol(self):
        problem = types(p="$o", q="$o") + axioms("tff", a="p & q", b="~ p")
        for name in ("eskimo", "esk1_0", "sK0"):
            proof = types(**{name: "$o"})
            proof += introduced("d", f"{name} <=> (p & q)", "definition", language="tff")
            proof += typed("s", name, "fold", "a", status="thm")
            self.good((problem, proof + typed("end", "$false", "resolution", "s", "d", "b")))

    def test_false_under_a_sorted_binder(self):
        problem = types(t="$tType", p="t > $o") + axioms("tff", a="![X:t]: (p(X) & ~ p(X))")
        self.good((problem, typed("end", "![X:t]: $false", "resolution", "a")))

    def skolemized(self, parent, result, term):
        problem = types(t="$tType", u="$tType", p="u > $o")
        problem += axioms("tff", a=parent, b="$less(1,0)")
        source = f"inference(skolemize, [status(esa), skolemize(X, {term})], [a])"
        return problem, f"tff(s, plain, {result}, {source}).\n" + typed("e", "$false", "rw", "b")

    def test_a_quoted_skolem_constant_for_an_idle_binder(self):
        self.good(self.skolemized("?[X:t]: $less(0,1)", "$less(0,1)", "'SK1'"))

    def test_a_notes_term_is_read_as_a_formulas_is(self):
        parent, term = "![Y:$int]: ?[X:$int]: $less(Y,X)", "sk(Y,$difference(Y,1))"
        self.good(self.skolemized(parent, f"![Y:$int]: $less(Y,{term})", term))
        term = "sk($difference(Y,1))"
        self.expect(BAD, self.skolemized(parent, f"![Y:$int]: $less(Y,{term})", term), "step s")

    def test_a_let_does_not_capture_a_notes_variable(self):
        parent = "![Y:t]: $let(h:$o, h := ?[X:t]: X != Y, ![Y:u]: (h & p(Y)))"
        self.good(self.skolemized(parent, "![Y:t,Z:u]: (sk(Y) != Y & p(Z))", "sk(Y)"))
        self.bad(self.skolemized(parent, "![Y:t,Z:u]: (sk != Y & p(Z))", "sk"), "s", "leaves out")


class Messages(Sound):
    def test_a_provers_own_output_is_named(self):
        for text, words in [
            ("% User error: Cannot open file x.p\n", "Vampire's message: User error: Cannot"),
            ("% Refutation found. Thanks to Tanya!\n1. p [input]\n", "--proof tptp"),
            ("eprover: Cannot stat file x.p\n", "E's message: Cannot stat"),
            ("# Proof found!\n# SZS status Theorem\n", "--proof-object"),
            ("\nFatal error:  sread_term error\n", "Prover9's message: sread_term"),
            ("Proof:\n  f(c)\n= { by axiom 1 (a) }\n  d\n", "Twee's chain of equations"),
        ]:
            with self.subTest(words):
                self.unreadable((axioms(a="p"), text), words)
