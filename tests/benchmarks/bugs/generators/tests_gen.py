import random
import sys

random.seed(int(sys.argv[1]))
t = random.randint(1, 10)
print(t)
for _ in range(t):
    n = random.randint(1, 20)
    print(n)
    print(*[random.randint(1, 10**9) for _ in range(n)])
