"""What `score` and `validate` do. Nothing here needs Typer."""

from functools import partial
from typing import Any, NoReturn

from ..explain.awards import (
    award_row,
    comparison,
    is_open_ended,
    score_data,
    starting_track,
    winner_text,
)
from ..files.archives import Record
from ..findings import CarcassonneError, Finding
from ..game.features import SCORING
from ..game.standing import Standing, leaders
from ..render.columns import tabulated
from ..rules.moves import Award
from ..words import printable
from . import inputs
from .batch import Batch, Outcome, Settings, judge
from .console import Console


def _totals(state: Standing, console: Console) -> list[str]:
    say, now, track = console.say, state.awards, starting_track(state)
    end = (*now, *state.final_awards())
    columns = list(dict.fromkeys([*SCORING, *(award.feature for award in end)]))
    noted = ["track"] * any(track.values())

    def block(heading: str, awards: tuple[Award, ...], totals: dict[str, int]) -> list[list[str]]:
        heads = [heading, *noted, *columns, "total"]
        rows = [[console.bold(say(f"column.{head}")) for head in heads]]
        for name, total in totals.items():
            own = [award for award in awards if name in award.players]
            points = [track[name]] * len(noted)
            points += [sum(a.points for a in own if a.feature == column) for column in columns]
            rows.append([printable(name), *map(str, points), console.bold(str(total))])
        return rows

    first = block("now", now, state.scores)
    return tabulated([*first, [""] * len(first[0]), *block("end", end, state.final_scores())], "<>")


def _ledger(state: Standing, console: Console) -> list[str]:
    say, position, track = console.say, state._position, starting_track(state)
    heads = ("turn", "player", "points", "for", "sum", "rule", "track")
    rows = [[console.bold(say(f"column.{head}")) for head in heads]]
    for award in (*state.awards, *state.final_awards()):
        track |= {name: track[name] + award.points for name in award.players}
        rows.append([*award_row(position, award, say), "-".join(map(str, track.values()))])
    return tabulated(rows, "><><")


def _editions(state: Standing, compared: dict[str, Any], console: Console) -> list[str]:
    say = console.say
    heads = [say("column.edition"), *map(printable, state.players), say("column.winner")]
    rows = [list(map(console.bold, heads))]
    for row in compared["editions"]:
        points = (
            map(str, row["final_scores"].values()) if row["winners"] else "-" * len(state.players)
        )
        winners = say.listed([printable(name) for name in row["winners"] or ()], "list")
        rows.append([row["name"], *points, winners or say("score.illegal-edition")])
    return [*tabulated(rows, "<" + ">" * len(state.players) + "<"), compared["note"]]


def _score(
    turn: int | None, ledger: bool, compare: bool, settings: Settings, record: Record
) -> Outcome:
    outcome, reading = judge(settings, record)
    console, name = settings.console(), inputs.shown_name(record.file)
    if reading is None or reading.document is None:
        return outcome
    try:
        state = inputs.at_turn(reading.table(), turn)
    except CarcassonneError as error:
        return Outcome.of(console, record, error.findings)
    outcome = Outcome.of(console, record, state.warnings)
    finals = state.final_scores()
    winners = leaders(finals)
    totals = [
        (player, now, finals[player], player in winners) for player, now in state.scores.items()
    ]
    compared = comparison(state, console.say) if compare else None
    if console.as_json:
        data = score_data(state, console.say) | ({"comparison": compared} if compared else {})
        return outcome._replace(data=outcome.data | data, totals=totals)
    place = printable(name) + (f":{record.line}" if record.line else "")
    if settings.many and not ledger and not compare:
        listed = console.say.listed(
            [f"{printable(p)} {points}" for p, points in finals.items()], "list"
        )
        line = f"{place}: {console.say('score.one-line', totals=listed, players=winners)}"
        return outcome._replace(lines=[line, *outcome.lines], totals=totals)
    blocks = [_ledger(state, console)] if ledger else []
    blocks += [_totals(state, console), [console.bold(winner_text(state, console.say))]]
    doubtful = [award for award in state.final_awards() if is_open_ended(state._position, award)]
    if doubtful and not ledger:
        blocks.append(
            tabulated([award_row(state._position, a, console.say)[1:5] for a in doubtful], "<><")
        )
    blocks += [_editions(state, compared, console)] if compared else []
    blocks += [outcome.lines] if outcome.lines else []
    lines = [line for block in blocks for line in ("", *block)]
    return outcome._replace(
        lines=[place, *lines[1:], ""] if settings.many else lines[1:], totals=totals
    )


def _validate(settings: Settings, record: Record) -> Outcome:
    outcome, _ = judge(settings, record)
    if outcome.status or settings.many:
        return outcome
    verdict = settings.console().say("score.valid", file=inputs.shown_name(record.file))
    return outcome._replace(lines=[*outcome.lines, verdict])


def score(
    files: list[str],
    as_json: bool,
    lang: str | None = None,
    rule: list[str] | None = None,
    tileset: list[str] | None = None,
    jobs: int | None = None,
    turn: int | None = None,
    ledger: bool = False,
    compare: bool = False,
    csv: str | None = None,
    force: bool = False,
) -> NoReturn:
    console = Console(as_json, lang, piped=csv == "-")
    if csv == "-" and as_json:
        console.stop("", [Finding("usage.two-outputs")])
    batch = Batch(console, files, rule, tileset, jobs)
    outcomes = batch.outcomes(partial(_score, turn, ledger, compare))
    if csv is None:
        raise SystemExit(batch.print_results(outcomes))
    from .spreadsheet import written_as_csv

    with console.refusing(csv), inputs.writing(csv, force, "utf-8-sig") as file:
        status = batch.print_results(written_as_csv(outcomes, file), quiet=True)
    raise SystemExit(status)


def validate(
    files: list[str],
    as_json: bool,
    lang: str | None = None,
    rule: list[str] | None = None,
    tileset: list[str] | None = None,
    jobs: int | None = None,
) -> NoReturn:
    batch = Batch(Console(as_json, lang), files, rule, tileset, jobs)
    raise SystemExit(batch.print_findings(batch.outcomes(_validate)))
