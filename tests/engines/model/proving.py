"""Holds a constraint to brute force: `assert_sound(constraint, variables, is_solution)`."""

from itertools import product
from random import Random

from tejun.author import Board, Broken, Facts, Genre, Values, opposite
from tejun.base.budget import Budget
from tejun.model.network import Network
from tejun.model.solver import solutions
from tejun.model.spec import GenreSpec
from tejun.model.techniques import Basic
from tejun.proof.check import broken_by, check_steps
from tejun.proof.trace import Conflict, Deduction


def network_of(filled, stated):
    class Declared(Genre):
        rules = tuple(dict.fromkeys(["cell", *(each.rule for each in stated)]))

        def variables(self, board):
            return filled

        def constraints(self, board):
            return stated

    return Network(Declared(), Board(9, 9))


def fillings(variables):
    """Every way to decide the atoms, as the set of all the facts that then hold."""
    choices = []
    for each in variables:
        if isinstance(each, Values):
            for facts in (list(cell.values()) for cell in each.choices.values()):
                choices.append([[f if f == held else opposite(f) for f in facts] for held in facts])
        else:
            choices += ([[fact], [opposite(fact)]] for fact in each.facts)
    return [frozenset(fact for part in way for fact in part) for way in product(*choices)]


def assert_sound(constraint, variables, is_solution, beside=(), positions=40):
    """`is_solution` is given the facts of a filling, and must share no code with the constraint.

    The solver and the checker agree with it. Whatever is forced holds in every filling that fits
    the reason, and passes the checker. `beside` are constraints that it may take for granted.
    """
    network = network_of(variables, [constraint, *beside])
    spec = GenreSpec(network, [Basic(rule) for rule in network.genre.rules])
    everything = fillings(variables)
    good = [way for way in everything if is_solution(way)]
    true_atoms = {frozenset(fact[1:] for fact in way if fact[0] == "+") for way in good}
    found = list(solutions(network, [], Budget()))
    assert len(found) == len(true_atoms)
    assert set(found) == true_atoms
    rng = Random(len(everything))
    for way in [*good[:50], *rng.sample(everything, min(100, len(everything)))]:
        assert (broken_by(spec, {f[1:] for f in way if f[0] == "+"}) is None) == is_solution(way)
    for _ in range(positions):
        way = sorted(rng.choice(good if good and rng.random() < 0.5 else everything))
        chosen = rng.sample(way, rng.randrange(len(way) + 1))
        known = Facts(each for fact in chosen for each in (fact, *network.implied(fact)))
        findings = list(constraint.forces(known))
        for fact in known.true(constraint.watched()) if constraint.is_wide else ():
            findings += constraint.forces_near(known, fact)
        for each in findings:
            assert known.issuperset(each.because)
            fitting, because = [w for w in good if w.issuperset(each.because)], tuple(each.because)
            if isinstance(each, Broken):
                assert not fitting
                conflict = Conflict(f"{constraint.rule}-broken", (constraint.name,), because)
                check_steps(spec, [], conflict, known)
            elif each.gives:
                assert all(way.issuperset(each.gives) for way in fitting)
                step = Deduction(constraint.rule, (constraint.name,), because, tuple(each.gives))
                check_steps(spec, [step], start=known)
