import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(2, 50)
print(n, random.randint(2, n))
print(*sorted(random.sample(range(10**9 + 1), n)))
