import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(2, 20)
m = random.randint(0, n * (n - 1) // 2)
print(n, m)
used: set[tuple[int, int]] = set()
while len(used) < m:
    u = random.randint(1, n)
    v = random.randint(1, n)
    if u == v or (u, v) in used or (v, u) in used:
        continue
    used.add((u, v))
    print(u, v, random.randint(1, 10**9))
