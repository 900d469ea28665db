"""Where the points come from, over many games: files, folders or JSON Lines."""

import argparse
import sys
from collections import Counter

from carcassonne_rules import Archive, Game
from carcassonne_rules.text import printable

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="+", metavar="PATH", help="such as examples")
    points: Counter[str] = Counter()
    games = first_wins = 0
    for record in Archive(*parser.parse_args().paths):
        report = record.validate()
        game = report.document
        if not isinstance(game, Game):
            place = f"{record.file}:{record.line}" if record.line else record.file
            reason = "it is no game" if report.valid else report.findings[0].message
            print(printable(f"skipped {place}: {reason}"), file=sys.stderr)
            continue
        games += 1
        first_wins += game.players[0] in game.winners()
        for award in (*game.awards, *game.final_awards()):
            points[award.feature] += award.points * len(award.players)
    if not games:
        sys.exit("no game was found")
    print(f"{games} games; the first player won or shared {first_wins}")
    for feature, total in points.most_common():
        print(f"{feature:<10}{total / games:7.1f} points a game")
