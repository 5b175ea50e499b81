"""Models are read as provers print them."""

from support.models import TWO, ModelTest, axioms, declared, model
from support.proofs import UNREADABLE
from support.random_models import marked

SWAP = axioms("![X]: f(X) != X", "p(a)", conjecture="![X]: p(X)")


class Vampire(ModelTest):
    OLD = """% Finite Model Found!
TRYING [1]
% SZS status CounterSatisfiable for swap
% SZS output start FiniteModel for swap
tff(declare_$i,type,$i:$tType).
tff(declare_$i1,type,a:$i).
tff(declare_$i2,type,fmb_$i_2:$i).
tff(finite_domain,axiom,
      ! [X:$i] : (
         X = a | X = fmb_$i_2
      ) ).

tff(distinct_domain,axiom,
         a != fmb_$i_2
).

tff(declare_b,type,b:$i).
% b undefined in model
tff(declare_f,type,f: $i > $i).
tff(function_f,axiom,
           f(a) = fmb_$i_2
         & f(fmb_$i_2) = a

).

tff(declare_q,type,q: $i * $i > $o ).
tff(predicate_q,axiom,
%         q(a,a) undefined in model
%         q(a,fmb_$i_2) undefined in model

).

tff(declare_p,type,p: $i > $o ).
tff(predicate_p,axiom,
           p(a)
         & ~p(fmb_$i_2)

).

% SZS output end FiniteModel for swap
% Version: Vampire 4.2.2
"""

    def test_unquoted_names_and_an_empty_table(self):
        self.good(SWAP, self.OLD)
        self.undecided(SWAP + axioms("q(a,a)"), self.OLD, "no entry for q(a,a)")
        self.bad(SWAP, self.OLD.replace("~p", "p"), "conjecture c at problem.p:3 is true")

    def test_a_block_comment_hides_no_element(self):
        for comment in ("/* 100% */", "/* it's */"):
            self.good(SWAP, self.OLD.replace("f(a) = fmb_$i_2", f"f(a) = {comment} fmb_$i_2 % '"))

    def test_lines_are_kept(self):
        text = self.OLD.replace("& ~p(fmb_$i_2)", "& ~p(a)")
        self.bad(SWAP, text, "p(a) has two values", "(predicate_p at proof.s:34)")

    def test_a_table_whose_first_entry_is_undefined(self):
        text = self.OLD.replace("(a,a) undefined in model", "(a,a) undefined\n & q(fmb_$i_2,a)")
        self.good(SWAP + axioms("q(f(a),a)"), text)

    def test_the_roles_of_its_unsorted_models(self):
        text = """
            fof(domain,interpretation_domain, ! [X] : ( X = fmb1 | X = fmb2 ) ).
            fof(distinct_domain,interpretation_domain, fmb1 != fmb2 ).
            fof(constant_a,interpretation_terms,a = fmb1).
            fof(function_f,interpretation_terms, f(fmb1) = fmb2 & f(fmb2) = fmb1 ).
            fof(predicate_p,interpretation_atoms, p(fmb1) & ~p(fmb2) ).
        """
        self.good(SWAP, text)

    def test_names_glued_to_distinct_objects_and_numerals(self):
        text = marked("""
tff('finite_domain_$i',axiom, ! [X:$i] : ( X = 'fmb_$i_1' | X = 'fmb_$i_2' ) ).
tff(declare_"it's, a",type,"it's, a":$i).
tff("it's, a"_definition,axiom,"it's, a" = 'fmb_$i_1').
tff(declare_7,type,7:$i).
tff(7_definition,axiom,7 = 'fmb_$i_2').
tff('8_definition',axiom,'8' = 'fmb_$i_2').
tff(predicate_p,axiom, p('fmb_$i_1') & ~p('fmb_$i_2') ).
""")
        self.good(axioms('p("it\'s, a")', "~ p(7)", "~ p(8)"), text)

    def test_the_boolean_sort(self):
        problem = declared("p: $o > $o") + axioms("p($true) & ~ p($false)", language="tff")
        table = "p({}) & ~p({})".format
        for false, true, *ties in (
            ("$false", "$true"),
            ("$$false", "$$true"),
            ("fmb_bool_1", "$true"),
            ("fmb_bool_2", "fmb_bool_1", "$true = fmb_bool_1"),
            ("fmb_bool_1", "fmb_bool_2", "$$true = fmb_bool_2", "$$false = fmb_bool_1"),
        ):
            domain = [f"![X:$o]: (X = {false} | X = {true})", f"{false} != {true}", *ties]
            self.good(problem, model(*domain, table(true, false), language="tff"))
            self.bad(problem, model(*domain, table(false, true), language="tff"), "a1")
        untied = model("![X:$o]: (X = b1 | X = b2)", "b1 != b2", table("b1", "b2"), language="tff")
        self.undecided(problem, untied, "which element of $o is true")

    def test_sorts_that_the_problem_does_not_use(self):
        others = ("![X:$o]: X = fmb_bool_1", "![X:$int]: X = 0", "![X:s]: X = e")
        self.good(axioms("p"), model(*others, "p", language="tff"))

    def test_a_propositional_model_needs_no_domain(self):
        self.good(axioms("p", "~ q"), model("p", "~q"))
        self.bad(axioms("p", "![X]: q"), model("p", "~q"), "a2")


class Others(ModelTest):
    def test_paradox(self):
        text = """Paradox, version 4.0, 2010-06-29.
+++ PROBLEM: swap.p
+++ BEGIN MODEL
SZS output start FiniteModel for swap.p
% domain size is 2
fof(domain, fi_domain,
  (![X] : ((X = "1") | (X = "2")))
).

fof(a, fi_functors,
  ( (a = "1")
  )
).

fof(f, fi_functors, ( (f("1") = "2") & (f("2") = "1") )).
fof(p, fi_predicates, ( (p("1") <=> $true) & (p("2") <=> $false) )).
fof(r, fi_predicates, ( (![X1] : (r(X1,"1") <=> $true)) & (![X1] : (r(X1,"2") <=> $false)) )).
SZS output end FiniteModel for swap.p
+++ END MODEL
+++ RESULT: CounterSatisfiable
"""
        self.good(SWAP + axioms("![X]: (r(X,a) & ~ r(X,f(a)))"), text)

    def test_definitions_by_equations_between_variables_and_elements(self):
        text = model(
            "![X]: (X = e1 | X = e2)",
            "a = e1 & ![X0,X1]: (f(X0) = X1 <=> (X0 != X1))",
            "![X0]: (~ p(X0) <=> X0 != e1)",
            "![X0,X1]: (same(X0,X1) <=> X0 = X1)",
        )
        self.good(SWAP + axioms("![X]: (same(X,X) & ~ same(X,f(X)))"), text)

    def test_clauses_and_conditional_terms(self):
        self.good(
            SWAP,
            marked("cnf(d,axiom,X=a|X=b). cnf(p,axiom,p(a)). cnf(p,axiom,X=a|~p(X)).\n").replace(
                "% SZS output end", "tff(f,axiom,![X]: f(X) = $ite(X = a, b, a)).\n% SZS output end"
            ),
        )

    def test_numerals_and_terms_as_elements(self):
        self.good(
            SWAP, model("![X]: (X = 0 | X = 1)", "a = 0 & f(0) = 1 & f(1) = 0 & p(0) & ~p(1)")
        )
        self.good(SWAP, model("![X]: (X = a | X = f(a))", "f(f(a)) = a & p(a) & ~p(f(a))"))

    def test_entries_that_use_other_entries(self):
        self.good(SWAP, model("p(a) & ~p(f(a)) & f(sk) = a", 'f(a) = sk & sk = "2" & a = "1"', TWO))

    def test_symbols_that_the_problem_lacks_are_ignored(self):
        foreign = ['g("1") = "1" & g("1") = "2" & sk = "9"', "![X]: (d(X) <=> p(f(X)))"]
        foreign += ["![X]: h(X) = f(X)", "named = f(a)"]
        self.good(axioms("?[X]: p(X) | f(a) = a"), model(TWO, 'p("1")', *foreign))

    def test_one_name_for_several_symbols(self):
        text = model(TWO, 'p = "1" & ~p & p("1") & p("1") = "2" & ~p("2")')
        self.good(axioms("~ p & p(p) & ~ p(p(p))"), text)

    def test_variables_under_a_promotion(self):
        problem = declared("s: $tType", "f: s > s") + axioms("![X:s]: f(X) = X", language="tff")
        domain = "(![X:s]: ?[D:d]: X = up(D)) & (![D:d]: (D = d1 | D = d2)) & $distinct(d1,d2)"
        self.good(problem, model(domain, "![D:d]: f(up(D)) = up(D)", language="tff"))
        self.bad(problem, model(domain, "![D:d]: f(up(D)) = up(d1)", language="tff"), "X = d2")


class Spellings(ModelTest):
    def test_roles_with_arguments(self):
        text = f"fof(d,interpretation-domain($i,$i),{TWO}).\n"
        self.good(axioms("p(a)"), text + "fof(m,interpretation-mapping(p,$o),![X]: p(X)).")

    def test_a_foreign_function_with_a_predicates_name(self):
        parts = (TWO, 'a = "1" & p("1") = "2" & p("2") = "1"', 'p("1") & ~ p("2")')
        self.good(axioms("p(a)"), model(*parts))
        self.bad(axioms("~ p(a)"), model(*parts), "a1")

    def test_a_quoted_numeral_is_a_word(self):
        problem, domain = axioms("p(1) & ~ p(2)"), "![X]: (X = '1' | X = '2')"
        self.good(problem, model(domain, "1 = '2' & 2 = '1'", "p('2') & ~ p('1')"))
        self.undecided(problem, model(domain, "p('2') & ~ p('1')"), "no entry for")


class FlattenedFunctions(ModelTest):
    def text(self, **definitions):
        lines = [f"fof(lit_def,axiom,{each}).\n" for each in definitions.values()]
        return marked(
            "".join(lines).replace("#", "iProver_Domain_i_").replace("@", "iProver_Flat_")
        )

    RIGHT = {  # noqa: RUF012
        "equal": "![T,X0,X1]: (equality_sorted(T,X0,X1) <=> (T = $i & X0 = X1))",
        "a": "![X0]: (@a(X0) <=> X0 = #1)",
        "f": "![X0,X1]: (~ @f(X0,X1) <=> ((X0 = #1 & X1 = #1) | (X0 = #2 & X1 != #1)))",
        "p": "![X0]: (p(X0) <=> X0 != #2)",
        "skolem": "![X0]: (@sK0(X0) <=> $true)",
    }

    def test_the_value_comes_first(self):
        self.good(SWAP, self.text(**self.RIGHT))
        wrong = {**self.RIGHT, "f": "![X0,X1]: (@f(X0,X1) <=> X0 = #2)"}
        self.bad(SWAP, self.text(**wrong), "a1", "X = iProver_Domain_i_2")

    def test_without_markers_or_a_claim(self):
        text = "".join(
            each for each in self.text(**self.RIGHT).splitlines(True) if "SZS" not in each
        )
        self.good(SWAP, text, claim="any")
        self.undecided(SWAP, text, "--claim model", claim="refutation")

    def test_an_entry_with_several_values_is_open(self):
        text = self.text(**{**self.RIGHT, "a": "![X0]: (@a(X0) <=> $true)"})
        self.undecided(SWAP, text, "no entry for a")

    def test_an_element_that_is_never_named(self):
        text = self.text(a=self.RIGHT["a"], b="![X0]: (@b(X0) <=> X0 != #1)")
        self.good(axioms("a != b"), text)


class Definitions(ModelTest):
    HOT = (TWO, 'hot("1") & ~ hot("2") & f("1") = "2" & f("2") = "1"')
    PROBLEM = axioms("![X]: (cold(X) <=> ~ hot(X))", "![X]: f(X) != X")

    def test_a_predicate(self):
        for body in ("~ hot(X)", "hot(f(X))", "?[Y]: (hot(Y) & Y != X)", "(hot(X) => X = f(X))"):
            self.good(self.PROBLEM, model(f"![X]: (cold(X) <=> {body})", *self.HOT))
            self.bad(self.PROBLEM, model(f"![X]: (cold(X) <~> {body})", *self.HOT), "a1")

    def test_a_function(self):
        problem = axioms("![X]: g(X) = X", "![X]: (hot(X) | hot(f(X)))")
        self.good(problem, model("![X]: g(X) = f(f(X))", *self.HOT))
        self.bad(problem, model("![X]: g(X) = f(X)", *self.HOT), "a1")
        cases = '![X]: g(X) = $ite(hot(X), "1", f("1"))'
        self.good(problem, model(cases, *self.HOT, language="tff"))

    def test_over_symbols_that_the_problem_lacks(self):
        chain = ("![X]: (cold(X) <=> d(X))", "![X]: (d(X) <=> hot(h(X)))", "![X]: h(X) = f(X)")
        self.good(self.PROBLEM, model(*chain, *self.HOT))
        self.good(self.PROBLEM, model(*self.HOT, *chain[::-1], language="tff"))

    def test_a_cycle_fixes_nothing(self):
        cycle = ("![X]: (cold(X) <=> ~ hot(X))", "![X]: (hot(X) <=> ~ cold(X))")
        self.undecided(axioms("![X]: (cold(X) <=> ~ hot(X))"), model(TWO, *cycle), "no table")

    def test_against_the_entries(self):
        text = model("![X]: (cold(X) <=> ~ hot(X))", 'cold("1")', *self.HOT)
        self.bad(self.PROBLEM, text, 'cold("1") has two values')

    def test_the_first_case_that_fits_counts(self):
        table = '![X,Y]: g(X,Y) = $ite(X = "1", $ite(Y = "1", "2", "1"), $ite(X = Y, "2", "1"))'
        problem = axioms("![X,Y]: (g(X,Y) = a <=> X = Y)")
        self.good(problem, model(TWO, table, 'a = "2"', language="tff"))
        self.bad(
            problem, model(TWO, table, 'a = "2" & g("2","2") = "1"', language="tff"), "two values"
        )


class Contradictions(ModelTest):
    def contradicts(self, cause, *parts, problem=SWAP, language="fof"):
        self.bad(problem, model(*parts, language=language), "contradicts itself", cause)

    def test_two_values(self):
        for parts in (
            ('p("1")', '~p("1")'),
            ("![X]: p(X)", '~p("1")'),
            ('~p("1")', "![X]: p(X)"),
            ("![X]: ~p(X)", "![X]: p(X)"),
            ('![X]: (p(X) <=> X = "2")', 'p("1")'),
            ('![X]: (p(X) <=> X != "2")', '![X]: (p(X) <=> X = "2")'),
            ('![X,Y]: (p(X) <=> Y = "2")',),
        ):
            self.contradicts("has two values", TWO, *parts)

    def test_an_alias_with_two_values(self):
        for parts in (
            ('e = "1"', 'e = "2"', "a = e"),
            ('e = "1"', "p(e)", '"2" = e'),
            ('e = "1"', 'k = "2"', "e = k", "a = e"),
            ('e = "1"', '![X]: (e = X <=> X != "1")', "f(e) = e"),
            ('e = "1"', 'a = "2"', "e = a"),
            ('g("1") = "1"', 'g("1") = "2"', 'a = g("1")'),
        ):
            for ordered in (parts, parts[::-1]):
                self.contradicts("two values", TWO, *ordered)

    def test_a_graph_that_is_no_function(self):
        self.contradicts("two values", TWO, '![X,Y]: (f(X) = Y <=> X = "1")')

    def test_outside_the_domain(self):
        self.contradicts('a has the value "3"', TWO, 'a = "3"')
        self.contradicts("f has the value e3", TWO, "![X]: f(X) = e3")
        self.contradicts('the argument "3"', TWO, '~ p("3")')
        self.contradicts("e3 differs from every", "![X]: (X = e1 | X = e2)", "$distinct(e1,e2,e3)")

    def test_a_name_that_may_be_either_element_is_not_outside(self):
        for choice in (
            'k = "1" | k = "2"',
            '~ (k != "1" & k != "2")',
            "?[X]: k = X",
            "~ ![X]: k != X",
            '![X]: (k = X => (X = "1" | X = "2"))',
        ):
            self.undecided(axioms("a = a"), model(TWO, "a = k", choice), "no table")

    def test_a_choice_excuses_no_name_that_differs_from_every_element(self):
        parts = ('k != "1"', 'k != "2"', 'k = "1" | k = "2"')
        self.contradicts("k differs from every", TWO, *parts)

    def test_a_value_of_another_sort(self):
        problem = declared("s: $tType", "c: s") + axioms("c = c", language="tff")
        parts = ("![X:s]: X = e", "![X:$i]: X = i", "c = i")
        self.contradicts("outside the domain of s", *parts, problem=problem, language="tff")

    def test_the_domain(self):
        self.contradicts("is empty", "![X]: $false")
        self.contradicts("equates the elements", "![X]: (X = a | X = e)", "a = e")
        self.contradicts("both equal and unequal", TWO, 'a = "1"', 'a != "1"')
        self.contradicts("false of its own elements", TWO, "![X,Y]: X = Y")
        self.contradicts("states $false", TWO, "$false")

    def test_distinct_objects(self):
        problem = axioms('p("a") & p("b")')
        self.contradicts('"a" and "b" are both', TWO, '"a" = "1" & "b" = "1"', problem=problem)
        self.contradicts('"a" and "b" are both', "![X]: X = e", "p(e)", problem=problem)
        self.contradicts("too few", TWO, problem=problem + axioms('p("c")'))
        self.good(problem, model('![X]: (X = "a" | X = "b")', "![X]: p(X)"))


class NotChecked(ModelTest):
    def test_formulas_that_are_no_tables(self):
        tables = 'a = "1" & f("1") = "2" & f("2") = "1" & p("1") & ~p("2")'
        for extra in ("?[X]: ~ p(X)", "p(a) | p(f(a))", "p(sk)"):
            self.undecided(SWAP, model(TWO, tables, extra), "no table", "proof.s:4")

    def test_infinite_domains(self):
        self.undecided(SWAP, model("![X]: (p(X) <=> X = a)"), "no finite domain for $i")
        text = model("![X:$i]: ?[N:$int]: X = up(N)", language="tff")
        self.undecided(SWAP, text, "is infinite")

    def test_a_formula_of_elements_alone_must_hold(self):
        problem, table = axioms("?[X]: p(X)"), "![X]: p(X)"
        self.good(problem, model(TWO, table, "![X]: ?[Y]: X != Y"))
        for part in ('?[X]: (X != "1" & X != "2")', "?[X]: $false", '"1" = "1" <=> "1" = "2"'):
            self.bad(problem, model(TWO, table, part), "false of its own elements")
        self.undecided(problem, model(TWO, table, '~ $distinct("1","2")'), "no table")

    def test_an_element_that_is_named_by_a_term_of_no_elements(self):
        parts = "![X]: (X = f(b) | X = e)", "b = e", "f(e) = e", "p(f(b))", "~ p(e)"
        self.undecided(axioms("?[X]: p(X)", "~ p(f(b))"), model(*parts), "the element f(b)")

    def test_two_domains(self):
        self.undecided(SWAP, model(TWO, "![X]: (X = a | X = b)"), "two different domains")

    def test_arithmetic(self):
        typed = axioms("![X:$int]: X = 0", language="tff")
        self.undecided(typed, model("![X:$int]: X = 0", language="tff"), "needs arithmetic")
        one = "![X]: X = e"
        self.undecided(axioms("1 = 2"), model(one), "needs arithmetic")
        self.undecided(axioms("$less(a,a)"), model(one, "$less(e,e)"))
        self.undecided(axioms("$less(a,a)"), model(one), "needs arithmetic")

    def test_polymorphism(self):
        problem = axioms("![A:$tType,X:A,Y:A]: X = Y", language="tff")
        self.undecided(problem, model("![X]: X = e"), "polymorphic")

    def test_variables_where_none_can_stand(self):
        self.undecided(SWAP, model(TWO, "![X:S]: p(X)", language="tff"), "polymorphic")
        self.undecided(SWAP, model(TWO, "![X]: (p(X) <=> X)", language="tff"), "no table")

    def test_higher_order(self):
        text = model("p", language="thf")
        self.undecided(axioms("p"), text, "higher-order")
        self.undecided(
            "thf(t,type,p:$o).\n" + axioms("p", language="thf"), model("p"), "higher-order"
        )

    def test_an_empty_file(self):
        self.assertIn("is empty", self.expect_no_verdict("\n").reason)

    def test_a_truncated_model_is_never_judged(self):
        text = Vampire.OLD
        for end in range(text.index("tff("), text.index("output end"), 23):
            outcome = self.expect_no_verdict(text[:end])
            self.assertIn("truncated", outcome.reason, text[:end])

    def expect_no_verdict(self, text):
        return self.expect(UNREADABLE, SWAP, text)
