import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(1, 100)
p = list(range(1, n + 1))
random.shuffle(p)
print(n)
print(*p)
