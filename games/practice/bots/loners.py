"""What a bot can tell of a player who wins alone, and whom neither camp can afford to leave alive."""

from collections.abc import Iterable

from games.engine import events
from games.engine.roles import ROLES
from games.engine.roles.witch import SAVE
from games.engine.verbs import KILL
from games.practice.bots.mind import Mind

# In living wolves, as a bot reckons them. Cards stay hidden, so it is never sure how many of the dead were wolves.
MAY_BE_THE_LAST_WOLF, NO_WOLF_LEFT = 1.9, 0.5


def _has_a_stealer(mind: Mind) -> bool:
    """Whether another may hold a card that steals a camp's win. The kill does not harm him, but a check does."""
    return not mind.role.steals_victory and any(ROLES[card].steals_victory for card in mind.story.cards)


def _unaccounted_for(mind: Mind, seats: Iterable[int]) -> set[int]:
    """Those of these seats that no believed claim rules out. A loner reads good, so 金水 alone does not."""
    return {seat for seat in seats if not mind.story.is_undisputed_god(seat)} - {mind.belief.seer, *mind.friends}


def possible_stealers(mind: Mind) -> set[int]:
    """The living who may steal the win. Nobody, if a check seems to have killed him or the vote to have found him."""
    if not _has_a_stealer(mind):
        return set()
    story, belief = mind.story, mind.belief
    checks = mind.results if mind.is_seer else story.checks[belief.seer or 0]
    if any(seat in dead and not checks[seat] for seat, dead in zip(checks, story.dawns, strict=False)):
        return set()
    seats = {seat for seat in _unaccounted_for(mind, story.seats) - {*checks} if belief.wolf[seat] < 0.5}
    living, out_by_day = seats.intersection(story.living), seats.difference(story.living, *story.dawns)
    return living if len(living) > len(out_by_day) else set()


def unkillable(mind: Mind) -> set[int]:
    """Those whom the bot knows to have outlived the kill with no antidote. Only the pack and the witch can know."""
    if not _has_a_stealer(mind):
        return set()
    story = mind.story
    acts = [note for note in mind.me.notes if note.is_a(events.ACTED)]
    attacks = mind.victims | {
        act.round: seat for act in acts if act.data["verb"] == KILL.key for seat in act.data["to"]
    }
    failed = [night for night, dead in enumerate(story.dawns, 1) if night in attacks and attacks[night] not in dead]
    if mind.is_wolf:  # The antidote accounts for one: the save that the witch reports, or else the first.
        told = [night for night in failed if attacks[night] in story.saves.values()]
        saved = (told if story.saves else failed)[:1] if story.witch_card else []
    else:
        saved = [act.round for act in acts if act.data["verb"] == SAVE.key]
    return {attacks[night] for night in failed if night not in saved}


def must_go_first(mind: Mind) -> set[int]:
    """Who must go ahead of any wolf: the unkillable, or with one wolf left, whoever may steal the win."""
    if known := unkillable(mind).intersection(mind.story.living) - mind.friends:
        return known
    stealers = possible_stealers(mind)
    return stealers if stealers and not mind.is_wolf and _wolves_left(mind) < MAY_BE_THE_LAST_WOLF else set()


def suspects(mind: Mind) -> set[int]:
    """Whom to lean on: for a wolf, whoever may steal the win, and once the game outlasts the wolves, any loner."""
    if mind.is_wolf:
        return possible_stealers(mind)
    is_held_up = mind.story.outlasts_wolves and _wolves_left(mind) < NO_WOLF_LEFT
    return _unaccounted_for(mind, mind.story.living) if is_held_up else set()


def _wolves_left(mind: Mind) -> float:
    return sum(mind.belief.wolf[seat] for seat in mind.story.living)
