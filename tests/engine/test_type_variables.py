"""What a type variable ranges over, and how many typed variables a scope may hold."""

from support.proofs import GOOD, ProofTest, check

import proover

THREE = "![A:$tType]: ?[X:A,Y:A,Z:A]: (X != Y & Y != Z & X != Z)"


class TypeVariables(ProofTest):
    profiles = ("sound",)

    def test_o_is_a_type_only_where_the_problem_uses_it_as_one(self):
        for more, is_type in (("", False), ("tff(d, type, ok: $o > $o).", True)):
            problem = proover.Problem(proover.parse(f"tff(a, axiom, {THREE}). {more}", "p"))
            sorts, universal = proover.Sorts(problem.signature), problem.formulas[0].formula
            self.assertTrue(proover.instance(universal, [proover.INTEGER], sorts))
            if is_type:
                self.assertTrue(proover.instance(universal, [proover.BOOLEAN], sorts))
            else:
                with self.assertRaisesRegex(proover.Flaw, "takes \\$o or a function for a type"):
                    proover.instance(universal, [proover.BOOLEAN], sorts)

    def test_the_limit_on_variables_in_scope(self):
        def case(count):
            variables = ",".join(f"X{n}:$i" for n in range(count))
            problem = f"tff(a, axiom, $false). tff(b, axiom, ![{variables}]: p(X0))."
            return problem, "tff(a, axiom, $false)."

        self.assertEqual(check(*case(2000)).exit_code, GOOD)
        self.unreadable(case(2001), "problem.p:1", "limit of 2000")
