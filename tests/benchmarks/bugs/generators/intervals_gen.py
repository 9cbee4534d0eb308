import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(1, 50)
print(n)
for _ in range(n):
    left = random.randint(1, 10**9)
    print(left, random.randint(left, 10**9))
