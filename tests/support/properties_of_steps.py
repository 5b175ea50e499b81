"""Properties of replay and of the search, judged by the evaluator and by E.

Each takes a Generator, tries one case, raises ViolationError or says what kind of case it was.
"""

from itertools import product
from time import monotonic

import proover
from proofguard.checking.steps import ACCEPTED, FLAWED
from proofguard.search.methods import Search
from support import EPROVER, logic
from support.properties import (
    SEARCH_SECONDS,
    Completed,
    check_steps,
    goal_of,
    problem_for_e,
    require,
    run_e,
    statements,
    structure_of,
    term_node,
    tree_of,
)

E_OPTIONS = ([], ["--auto"], ["--auto", "--definitional-cnf=1"], ["--split-clauses=7"])


def steps(make):
    """What the engine accepts has no countermodel, and what it refutes has the one it gives."""
    premises, conclusion = make.step()
    if make.chance(0.3):
        premises, conclusion = make.near_miss(premises, conclusion)
    problem = statements("axiom", premises)
    cited = ",".join(f"axiom{n}" for n in range(len(premises)))
    proof = f"fof(s, plain, {logic.text(conclusion)}, inference(any,[status(thm)],[{cited}]))."
    [step] = check_steps(problem, proof)
    by_e = run_e(problem_for_e(premises, conclusion), "--auto")[0] if EPROVER else None
    if step.outcome == FLAWED:
        require(step.goal and step.goal.model, "a flaw has no countermodel", problem, proof)
        model = structure_of(step.goal.model)
        refuted = model.satisfies(*premises, logic.negation(conclusion))
        require(refuted, "the countermodel is none", problem, proof, model)
        require(by_e is not True, "E proves a refuted step", problem, proof)
        return "refuted"
    model = logic.countermodel(premises, conclusion, sizes=(1, 2, 3), work=10_000)
    if step.outcome == ACCEPTED:
        require(not model, "an accepted step has a countermodel", problem, proof, model)
        require(by_e is not False, "E refutes an accepted step", problem, proof)
        return "accepted"
    return ("missed", problem, proof) if by_e or model else "undecided"


def _found_evidence(goal):
    search, deadline = Search(), monotonic() + 10 * SEARCH_SECONDS
    found = (each for effort in (0, 1) for each in search.evidence(goal, effort, deadline))
    return next((each for each in found if proover.replay(goal, each)), None)


def _formulas_in(goal):
    """Both as written and in normal form, open ones too."""
    roots = [*goal.premises, goal.conclusion]
    nodes = proover.subnodes([*roots, *map(proover.normal, roots)])
    return [node for node in nodes if node.kind not in (proover.VAR, proover.FUN)]


def _add_instances(make, goal, evidence):
    """At random, of the goal's subformulas and of what earlier instances bring to light."""
    pool = [node for node in _formulas_in(goal) if node.kind == proover.ALL and not node.free]
    terms = [term_node(make.term()) for _ in range(2)]
    for _ in range(make.random.randint(1, 10) if pool else 0):
        universal = make.choice(pool)
        if make.chance(0.4):
            chosen = proover.witnesses(universal)
            evidence.witnessed.append(universal)
            terms += chosen * 2
        else:
            chosen = make.random.choices(terms, k=proover.prefix(universal)[0])
            evidence.instances.append((universal, chosen))
        inner = proover.subnodes([proover.instance(universal, chosen)])
        pool += [node for node in inner if node.kind == proover.ALL and not node.free]


def _add_case_splits(make, goal, evidence):
    """Every clause over some atoms, the longest first: all that a refutation by cases needs."""
    atoms = proover.ground_clauses(goal, evidence)[1]
    atoms = make.random.sample(atoms, min(len(atoms), make.random.randint(0, 5)))
    for length in range(len(atoms), 0, -1):
        evidence.lemmas += product(*[(atom, proover.negate(atom)) for atom in atoms[:length]])


def _corrupt(make, goal, evidence):
    formulas = _formulas_in(goal)
    formula = make.choice([node for node in formulas if node.kind in "!?"] or formulas)
    terms = [term_node(make.term(("X",)), ["X"]) for _ in range(3)]
    way = make.random.randrange(5)
    if way == 0:  # perhaps of an open formula, of an existential one, or at open terms
        evidence.instances.append((formula, terms[: make.random.randint(0, 3)]))
    elif way == 1:
        evidence.witnessed.append(formula)
    elif way == 2 and evidence.instances:
        universal, old = evidence.instances.pop(make.random.randrange(len(evidence.instances)))
        evidence.instances.append((universal, [make.choice([*terms, *old]) for _ in old]))
    elif way == 3:
        literals = [make.choice([node, proover.negate(node)]) for node in formulas]
        lemma = make.random.choices(literals, k=make.random.randint(0, 2))
        evidence.lemmas.insert(make.random.randint(0, len(evidence.lemmas)), lemma)
    elif evidence.lemmas:
        place = make.random.randrange(len(evidence.lemmas))
        evidence.lemmas[place] = evidence.lemmas[place][1:]


def _require_true_clauses(goal, evidence, model, details):
    """Replay starts from clauses that the countermodel makes true, once it names its witnesses."""
    try:
        clauses = proover.ground_clauses(goal, evidence)[0]
    except proover.Flaw:
        return
    structure = Completed(model.size, dict(model.cells))
    # A witness is younger than those that its formula mentions.
    for universal in sorted(evidence.witnessed, key=lambda node: node.serial):
        body, names = tree_of(universal), []
        while body.kind == "!":
            body, names = body.args[0], [*names, body.name]
        points = product(range(model.size), repeat=len(names))
        failing = next((at for at in points if not structure.value(body, dict(zip(names, at)))), ())
        for witness, value in zip(proover.witnesses(universal), failing):
            structure.cells[logic.symbol(tree_of(witness)), ()] = value
    for clause in clauses:
        formula = logic.join("|", logic.FALSE, *map(tree_of, clause))
        require(structure.satisfies(formula), "replay assumes a false clause", formula, *details)


def _require_refusal(goal, evidence, step, model):
    details = [*step[0], step[1], model]
    require(not proover.replay(goal, evidence), "replay accepts a step with a model", *details)
    _require_true_clauses(goal, evidence, model, details)


def corrupted_evidence(make):
    """Evidence for a valid step, corrupted more and more, never carries over to a near miss."""
    step = make.step()
    evidence = _found_evidence(goal_of(*step))
    for _ in range(5 if evidence else 0):
        wrong = make.near_miss(*step)
        model = logic.countermodel(*wrong, work=3000)
        if model:
            goal = goal_of(*wrong)
            for _ in range(6):
                _require_refusal(goal, evidence, wrong, model)
                _corrupt(make, goal, evidence)
            return "refused"
    return "no near miss"


def random_evidence(make):
    """Random instances, witnesses and case splits prove no step that has a countermodel."""
    step = make.near_miss(*make.step()) if make.chance(0.6) else make.step()
    goal, evidence = goal_of(*step), proover.Evidence()
    _add_instances(make, goal, evidence)
    _add_case_splits(make, goal, evidence)
    if make.chance(0.3):
        _corrupt(make, goal, evidence)
    model = logic.countermodel(*step, work=5000)
    if model:
        _require_refusal(goal, evidence, step, model)
        return "refused"
    return "proved" if proover.replay(goal, evidence) else "not proved"


def congruence(make):
    """With no evidence at all, replay decides a step among ground literals."""
    step = make.equational_step()
    accepted = proover.replay(goal_of(*step), proover.Evidence())
    model = logic.countermodel(*step, sizes=(2, 3), work=3000)
    require(
        not (accepted and model), "replay accepts a step with a model", *step[0], step[1], model
    )
    if not accepted and not model and EPROVER:
        by_e = run_e(problem_for_e(*step))[0]
        require(not by_e, "replay refuses what congruence gives", *step[0], step[1])
    return "proved" if accepted else "refused"


def proofs_by_e(make):
    """No step is flawed in E's proof of a random theorem."""
    problem = problem_for_e(*make.step())
    proved, output = run_e(problem, "--proof-object", *make.choice(E_OPTIONS))
    if not proved:
        return "no theorem"
    proof = "\n".join(line for line in output.splitlines() if line.startswith(("fof(", "cnf(")))
    found = check_steps(problem, proof)
    flaws = [f"{step.name} {step.cause}" for step in found if step.outcome == FLAWED]
    require(not flaws, "a step of E's is flawed", *flaws, problem, proof)
    verified = all(step.outcome == ACCEPTED for step in found)
    return "verified" if verified else ("missed", problem, proof)
