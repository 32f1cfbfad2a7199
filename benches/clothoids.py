"""pyclothoids' side of lines.rs.

The first line of input gives some distances. Each line asks for one pass over them, and is answered
when that is done.
"""

import json
import sys

from pyclothoids import Clothoid


def main() -> None:
    clothoid = Clothoid.StandardParams(0, 0, 0, 0, 1 / (300 * 100), 100)
    x, y = clothoid.X, clothoid.Y
    distances: list[float] = []
    for line in sys.stdin:
        distances = distances or json.loads(line)
        print(sum(map(x, distances)) + sum(map(y, distances)), flush=True)


main()
