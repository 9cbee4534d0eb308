import random
import sys

random.seed(int(sys.argv[1]))
rows = random.randint(1, 10)
columns = random.randint(1, 10)
print(rows, columns)
for _ in range(rows):
    print("".join("#" if random.random() < 1 / 3 else "." for _ in range(columns)))
