import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(1, 200000)
print(n)
print(*[random.randint(1, 10**9) for _ in range(n)])
