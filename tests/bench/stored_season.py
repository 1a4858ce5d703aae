"""Stores N finished 12-player games, with random members and results, for the only club in a data folder."""

import sys
from random import Random

import django

GAMES_PER_ROOM, FOUL_RATE = 5, 0.03


def store(games):
    from django.utils import timezone

    from games.engine.presets import PRESETS
    from games.models import Appearance, Club, ClubGame, Foul, Match, Room
    from games.scoring import totals

    club, cards, random = Club.objects.get(), list(PRESETS["standard"].cards), Random(0)
    judge, members = club.organisers.get().device, list(club.members.all())
    sides = ["wolves" if card == "werewolf" else "good" for card in cards]
    rooms = Room.objects.bulk_create(
        Room(code=f"{number:05}", judge=judge, club=club, cards=cards, closed="idle")
        for number in range(games // GAMES_PER_ROOM + 1)
    )
    same = {"judge": judge, "judge_plays": False, "practice": False, "preset": "standard", "cards": cards, "seed": 0}
    matches = Match.objects.bulk_create(
        Match(
            room=rooms[number // GAMES_PER_ROOM],
            ending={"winner": random.choice(("good", "wolves")), "cards": cards, "sides": sides},
            finished_at=timezone.now(),
            mvp=random.randint(1, len(cards)),
            spares=[],
            rules={},
            **same,
        )
        for number in range(games)
    )
    entries = Appearance.objects.bulk_create(
        Appearance(
            match_id=match.pk,
            number=seat + 1,
            person_id=member.person_id,
            name=member.name,
            card=cards[seat],
            side=sides[seat],
            won=sides[seat] == match.ending["winner"],
            hits=random.randint(0, 2) * (sides[seat] == "good"),
            misses=random.randint(0, 2) * (sides[seat] == "good"),
        )
        for match in matches
        for seat, member in enumerate(random.sample(members, len(cards)))
    )
    Foul.objects.bulk_create(
        Foul(entry=entry, halves=1, reason="outside") for entry in entries if random.random() < FOUL_RATE
    )
    season = club.seasons.get()
    ClubGame.objects.bulk_create(ClubGame(match=match, club=club, season=season, has_counted=True) for match in matches)
    totals.recount(season, members)


if __name__ == "__main__":
    django.setup()
    store(int(sys.argv[1]))
