from random import Random

from tejun.model.gauges import Followed, Gauge, read_all


def test_a_followed_reading_is_what_counting_again_would_give():
    rng, facts = Random(1), [f"+r1c{n}" for n in range(1, 13)]
    gauges = [
        Gauge({fact: 1 << n for n, fact in enumerate(rng.sample(facts, 6))}, rng.randrange(64))
        for _ in range(5)
    ]
    known = Followed()
    for turn in range(300):
        if (fact := rng.choice(facts)) in known:
            known.remove(fact)
            known.forgotten(fact)
        else:
            known.add(fact)
            known.noted(fact)
        read = gauges[: 1 + turn // 50]
        counted = [g.start ^ sum(bit for f, bit in g.bits.items() if f in known) for g in read]
        assert [gauge.read(known) for gauge in read] == counted
        assert read_all(read, known) == read_all(read, set(known)) == tuple(counted)
