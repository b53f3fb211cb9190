def way_home(distance):
    return [2] * (distance // 2) + [1] * (distance % 2)
