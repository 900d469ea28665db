"""Where the points come from in an archive: `python archive_statistics.py games.jsonl`."""

import sys
from collections import Counter

from carcassonne_rules import CarcassonneError, loads

if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    points: Counter[str] = Counter()
    games = first_wins = 0
    with open(sys.argv[1], "rb") as archive:
        for number, line in enumerate(archive, 1):
            try:
                game = loads(line)
            except CarcassonneError as error:
                print(f"skipped line {number}: {error.findings[0].message}", file=sys.stderr)
                continue
            games += 1
            first_wins += game.players[0] in game.winners()
            for award in (*game.awards, *game.final_awards()):
                points[award.feature] += award.points * len(award.players)
    print(f"{games} games; the first player won or shared {first_wins}")
    for feature, total in points.most_common():
        print(f"{feature:<10}{total / games:7.1f} points a game")
