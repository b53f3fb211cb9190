"""Finding steps: ladders of rules, assumptions, slicing, and a SAT solver for bare answers."""
