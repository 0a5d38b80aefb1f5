# Right, and far too slow for the largest games.
from itertools import permutations

innings = [list(map(int, input().split())) for _ in range(int(input()))]
best = 0
for others in permutations(range(1, 9)):
    order = others[:3] + (0,) + others[3:]
    runs = batter = 0
    for inning in innings:
        outs = bases = 0
        while outs < 3:
            hit = inning[order[batter % 9]]
            batter += 1
            if hit:
                bases = (bases | 1) << hit
                runs += bin(bases >> 4).count("1")
                bases &= 15
            else:
                outs += 1
    best = max(best, runs)
print(best)
