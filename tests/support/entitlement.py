"""What the rules let each viewer know, worked out from the truth of a game.

It reads neither a projection nor an event's audience, since those are what is being tested. It lists only what the
rules disclose. What follows from that (speaking orders, last words, who is asked) must come out the same by itself.
"""

from collections import defaultdict

from games.engine.statuses import DISARMED

TABLE = None  # Whoever has no seat.

ANNOUNCED = {
    "dawn": ("seats",),
    "left_too": ("seats",),
    "card_shown": ("seat", "role"),
    "self_destruct": ("seat",),
    "candidates": ("seats",),
    "withdrew": ("seat",),
    "badge": ("seat",),
    "tally": ("ballots", "extra"),
    "second_vote": (),
    "growl": ("growls",),
    "shot": ("by", "seat"),
    "duel": ("by", "seat", "won"),
    "taken": ("by", "seat"),
    "overturned": ("seat",),
    "rusted": ("seat",),
    "silenced": ("seat",),
    "lingers": ("seat",),
    "banned": ("seat",),
    "succumbed": ("seat", "causes"),
    "stab": ("by", "seat", "harms"),
    "reprieved": ("seat",),
    "burst": ("by", "seats"),
    "dies_instead": ("by", "seat"),
    "pursuit": ("by", "option", "seat"),
    "exile": ("seat",),
    "hunt_called": ("by", "succeeds", "seats"),
    "bequeathed": ("by", "seat"),
    "poll_owed": (),
    "play_on": (),
    "game_over": ("cards",),
}
TOLD_TO_THE_SEAT_NAMED = (
    "shot_status",
    "blocked",
    "powerless",
    "joined_pack",
    "gifted",
    "orphaned",
    "turned",
    "took_over",
    "call_number",
    "wounded",
    "armed",
    "heir_lingers",
)
TOLD_TO_THE_SEATS_NAMED = ("lovers", "brothers", "enchanted", "paired", "bonded", "enlisted")
SHOOTERS = ("hunter", "wolf_king", "mechanical_wolf", "treasure_master", "awakened_wolf_king")
FALSE_SEERS = ("lantern_seer", "drunk_seer")
BARS_PER_SHOT = {"poison", "dream", "charm", "heartbreak", "taken", "self_destruct", "duel", "deal", "bind"}
NEVER_PREY = ("wolf_beauty", "evil_knight", "awakened_wolf_beauty")


def news(game, commands, events):
    """What each seat, and the whole table, may learn from these commands and the events that they caused."""
    table, learnt = game._table, defaultdict(list)
    for command in commands:
        learnt[command.seat].append(command._replace(minute=0))
        for wolf in table.pack if command.verb in ("kill", "spot", "puppet") else ():
            learnt[wolf].append(command._replace(minute=0))
    for event in events:
        if event.kind in ANNOUNCED:
            fields = (event.data[field] for field in ANNOUNCED[event.kind])
            learnt[TABLE].append((event.kind, [sorted(f) if isinstance(f, list) else f for f in fields]))
        elif event.kind == "daybreak":
            # That the alchemist lives and has her snake is public, since the debate then comes first.
            learnt[TABLE].append(bool(_holders(table, "alchemist")) and not _has_used(table, "snake"))
        for seat in _told(table, event):
            learnt[seat].append((event.kind, event.data))
    # The table waits for the judge to confirm an ending, and so knows that one is at hand.
    learnt[TABLE].append(game.over or game._front.name == "verdict")
    for player in table.players:
        is_fooled = player.role.key in FALSE_SEERS and not player.card_shown
        learnt[player.seat] += ["seer" if is_fooled else player.role.key, *_implied(table, player)]
    return learnt


def _holders(table, *cards):
    return [seat for seat in table.living if table[seat].role.key in cards]


def _acts(table, verb):
    return [event for event in table.events if event.kind == "acted" and event.data["verb"] == verb]


def _has_used(table, verb):
    return bool(_acts(table, verb))


def _was_named(table, verb, seat, in_round=None):
    """At any time, or by an act of this round, wherever a swap made it land."""
    if in_round is None:
        return any(seat in act.data["to"] for act in _acts(table, verb))
    return any(seat == table.night.aim(act.data["to"][0]) for act in _acts(table, verb) if act.round == in_round)


def _told(table, event):
    kind, data = event.kind, event.data
    if kind in TOLD_TO_THE_SEAT_NAMED:
        return [data["seat"]]
    if kind in TOLD_TO_THE_SEATS_NAMED:
        return data["seats"]
    if kind in ("learned", "scent", "pair_read", "probed", "devoured"):
        return [data["by"]]
    if kind == "lovers_card":
        return {seat for act in _acts(table, "link") for seat in act.data["to"]} - {data["seat"]}
    if kind == "victim":
        cures = {"witch": "save", "awakened_witch": "save", "alchemist": "snake"}
        holders = _holders(table, *(card for card, verb in cures.items() if not _has_used(table, verb)))
        is_devoured = any(_was_named(table, "devour", seat, table.round) for seat in holders)
        return _holders(table, "eclipse_maid") if is_devoured else holders
    if kind == "glimpse":
        return _holders(table, "little_girl")
    if kind == "spares":
        return _holders(table, "thief", "thousand_faces", "treasure_master")
    if kind == "wolf_scented":
        return _holders(table, "scent_phantom")
    if kind == "pair_claws":
        return _holders(table, "avenger")
    if kind == "pack":
        return [*data["seats"], *_holders(table, "hidden_wolf", "eclipse_maid")]
    if kind in ("pack_ally", "no_hunt", "convert_named", "puppet_named"):
        return table.pack
    if kind == "acted" and data["verb"] != "suspect":
        # The pack is bound by a mist, and is told when somebody peeks.
        return {data["by"], *(table.pack if data["by"] is None or data["verb"] in ("mist", "peek") else ())} - {None}
    return ()


def _implied(table, player):
    """What a player learns from what his own card lets him do now."""
    card, seat = player.role.key, player.seat
    is_last_wolf = player.is_wolf and not set(table.wolves) - {seat}
    if not player.alive:
        if card in SHOOTERS or _was_named(table, "arm", seat):
            was_feared = DISARMED in player.statuses and seat in table.night.deaths
            yield player.is_puppet, is_last_wolf, was_feared, {cause.key for cause in player.causes} & BARS_PER_SHOT
        return
    if card == "white_wolf_king":
        yield is_last_wolf
    if not table.dark:
        return
    gone = [other for other in table.players if not other.alive]
    if player.in_pack:
        yield _holders(table, *NEVER_PREY)
    if card == "big_bad_wolf":
        yield any(other.is_wolf or (other.follows and table[other.follows].is_wolf) for other in gone)
    if card == "fire_wolf":
        yield any(table[other].is_wolf for other in table.left_in[table.round - 1])
    if card == "younger_brother":
        yield any(other.role.key == "elder_brother" for other in gone)
    if card == "wolf_beauty":
        yield _was_named(table, "beguile", seat, table.round)
    if card == "eclipse_consort":
        yield player.role.spent
    if card in ("witch", "radiant_earl"):  # What the maid did with the card limits what it can do next.
        yield [(when, act.verb, act.to if card != "witch" else ()) for when, act in player.role.acts]
    if card == "eclipse_maid" and (held := player.role.held):
        yield [(when, act.verb, act.to if act.verb == "shield" else ()) for when, act in held.acts]
    if card == "piper":  # He may name only those who are not enchanted, wherever a swap made his tune land.
        yield sorted(player.role.enchanted)
