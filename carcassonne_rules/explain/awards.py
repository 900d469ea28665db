"""Scores and awards, for people and for programs."""

from collections.abc import Sequence
from typing import Any

from ..game.analysis import editions
from ..game.features import SCORING, root_of
from ..game.inspection import may_continue
from ..game.standing import Standing, leaders
from ..rules.moves import Award, Term
from ..rules.position import Position
from ..words import Words, printable


def sum_text(terms: Sequence[Term], say: Words) -> str:
    """Return `4 tiles × 2 + 1 shield × 2 = 10`."""
    if terms[0].what not in ("tile", "city"):
        return f"{say.word(terms[0].what)} = {terms[0].each}"
    pieces = [f"{say.counted(term.number, term.what)} × {term.each}" for term in terms]
    return f"{' + '.join(pieces)} = {sum(term.number * term.each for term in terms)}"


def is_open_ended(position: Position, award: Award) -> bool:
    root = root_of(position, award) if position.partial else None
    return root is not None and award.feature in SCORING and may_continue(position, root)


def award_data(position: Position, award: Award, say: Words) -> dict[str, Any]:
    return award._asdict() | {
        "terms": [term._asdict() for term in award.terms],
        "sum": sum_text(award.terms, say),
        "may_continue": is_open_ended(position, award),
    }


def award_subject(award: Award, say: Words) -> str:
    if award.at is None:
        return say.word(award.feature)
    return say("score.subject", feature=award.feature, at=award.at)


def award_row(position: Position, award: Award, say: Words) -> list[str]:
    """Return when, who, how many, for what, the sum and the rule."""
    when = say.word("end" if award.final else "now") if award.turn is None else str(award.turn)
    who = say.listed([printable(name) for name in award.players], "list")
    caveat = f" {say('score.may-continue')}" * is_open_ended(position, award)
    reason = sum_text(award.terms, say) + caveat
    return [when, who, f"{award.points:+}", award_subject(award, say), reason, f"[{award.rule}]"]


def score_data(state: Standing, say: Words) -> dict[str, Any]:
    position, finals = state._position, state.final_scores()
    return {
        "valid": True,
        "scores": state.scores,
        "final_scores": finals,
        "winners": leaders(finals),
        "track": starting_track(state),
        "awards": [award_data(position, a, say) for a in (*state.awards, *state.final_awards())],
    }


def starting_track(state: Standing) -> dict[str, int]:
    """Return the points that no award accounts for: a board's track, or nothing in a game."""
    on_board = state._position.turn is None
    return {
        name: points * on_board
        for name, points in zip(state.players, state._position.track, strict=True)
    }


def winner_text(state: Standing, say: Words) -> str:
    position, finals = state._position, state.final_scores()
    winners = leaders(finals)
    key = "winner" if len(winners) == 1 else "tie"
    if position.partial:
        key += "-partial"
    elif any(position.left.values()):
        key += "-so-far"
    return say(f"score.{key}", players=winners, points=finals[winners[0]])


def comparison(state: Standing, say: Words) -> dict[str, Any]:
    """Return the final scores under each edition, the file's own first."""
    rows: list[dict[str, Any]] = []
    for options, totals in editions(state):
        winners = totals and list(leaders(totals))
        name = say("score.edition", farmers=options["farmers"], small=options["small-city"])
        rows.append({"rules": options, "name": name, "final_scores": totals, "winners": winners})
    rivals = [row for row in rows[1:] if row["winners"]]
    changes = any(row["winners"] != rows[0]["winners"] for row in rivals)
    notes = [say("score.winner-changes" if changes else "score.winner-stays")]
    if state._position.turn is None and any(state._position.track):
        notes.append(say("score.track-kept"))
    return {"editions": rows, "winner_changes": changes, "note": say.sentences(notes)}
