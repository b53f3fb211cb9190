from sizes import SIDE

import tejun


def heaps(rng, count):
    drawn = " ".join(str(rng.randint(1, SIDE)) for _ in range(count))
    answer = tejun.solve("nim", drawn)
    return {"wins": answer["outcome"] == "win", "value": answer["grundy"]}
