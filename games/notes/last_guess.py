"""The one guess at the wolves that a player makes when he is out. Nobody else is ever shown it.

It is kept in `Match.guesses`, by seat number, because each push must know who has guessed and cannot afford a query.
A wolf is asked like anybody else, so that the asking tells a neighbour nothing.
"""

from collections.abc import Callable, Collection
from typing import NamedTuple

from games.engine.projection import Public
from games.engine.roles import ROLES
from games.engine.words import RefusedError, _
from games.models import Match, Seat
from games.room.loaded_room import Scene
from games.room.out_players import has_finished

NOT_ASKED = _("You can guess once, when you are out and have nothing more to do.")

AFTER_GUESSING: list[Callable[[Scene, Seat], None]] = []  # He has locked in his guess, or chosen to make none.


class LastGuess(NamedTuple):
    wolves: list[int]
    has_seen_cards: bool = False  # He has had the view from above, so nothing that he guesses from now on counts.


def of(match: Match, number: int | None) -> LastGuess | None:
    stored = match.guesses.get(str(number))
    return LastGuess(*stored) if stored else None


def _store(match: Match, number: int, guess: LastGuess) -> None:
    match.update(guesses=match.guesses | {str(number): list(guess)})


def is_asked(scene: Scene, number: int) -> bool:
    match, game = scene.match, scene.game
    public = game.public
    if of(match, number) or public.seats[number - 1].gone or (public.dark and match.closes_eyes):
        return False
    return has_finished(public, game.events, number)


def candidates(public: Public, number: int) -> list[int]:
    """A card that has been shown is no guess."""
    return [seat.seat for seat in public.seats if seat.seat != number and not seat.card]


def most(match: Match) -> int:
    """The wolves' cards on the board, spares included, since which were dealt is a secret."""
    return sum(ROLES[key].team.is_wolf for key in match.cards + match.spares)


def lock_in(scene: Scene, seat: Seat, wolves: Collection[int]) -> None:
    match, number = scene.match, seat.number
    if number is None or not is_asked(scene, number):
        raise RefusedError(NOT_ASKED)
    if not set(wolves) <= set(candidates(scene.game.public, number)):
        raise RefusedError(_("Pick one of the seats."))
    if len(set(wolves)) > most(match):
        raise RefusedError(_("That is too many. Pick at most {n}."), n=most(match))
    _store(match, number, LastGuess(sorted(set(wolves))))
    for hook in AFTER_GUESSING:
        hook(scene, seat)


def close(scene: Scene, seat: Seat) -> None:
    """He is being shown the cards. A guess that he has locked in stands, and he can make no other."""
    if seat.number:
        made = of(scene.match, seat.number)
        _store(scene.match, seat.number, LastGuess(made.wolves if made else [], has_seen_cards=True))
