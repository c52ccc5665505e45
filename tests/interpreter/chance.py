"""SplitMix64, and the two ways that games draw on it."""

MODULUS = 2**64


class Chance:
    def __init__(self, seed):
        self.state = seed % MODULUS

    def next(self):
        self.state = z = (self.state + 0x9E3779B97F4A7C15) % MODULUS
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 % MODULUS
        z = (z ^ z >> 27) * 0x94D049BB133111EB % MODULUS
        return z ^ z >> 31

    def below(self, n):
        return self.next() % n

    def shuffle(self, items):
        for i in range(len(items) - 1, 0, -1):
            j = self.below(i + 1)
            items[i], items[j] = items[j], items[i]
