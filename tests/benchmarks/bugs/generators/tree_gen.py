import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(1, 30)
label = list(range(1, n + 1))
random.shuffle(label)
edges = [(label[random.randrange(v)], label[v]) for v in range(1, n)]
random.shuffle(edges)
print(n)
for u, v in edges:
    print(u, v)
