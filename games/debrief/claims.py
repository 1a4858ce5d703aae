"""Sets what a player said of his card, checks and save against the stored events."""

from games.common.vocabulary import Act, Remark, Speech
from games.debrief.debrief import Debrief
from games.engine.roles.witch import SAVE
from games.practice.bots.mind import shows_a_wolf


def is_lie(debrief: Debrief, speech: Speech, remark: Remark) -> bool:
    """Whether the speaker knew this remark to be false. An opinion is never a lie."""
    seat = speech.seat
    person = debrief.people[seat]
    if remark.act is Act.CLAIM and remark.card:  # A fool who takes himself for the seer is not lying.
        return remark.card not in (person.dealt.key, person.dealt.face().key, person.card.key)
    own = [event.data for event in debrief.events if event.audience and seat in event.audience]
    if remark.act is Act.SAVED:
        return not any(data.get("verb") == SAVE.key and data.get("by") == seat for data in own)
    if remark.act in (Act.GOOD_CHECK, Act.WOLF_CHECK):
        checks = (data for data in own if remark.seats[0] in data.get("seats", [data.get("seat")]))
        results = [data["result"] for data in checks if "result" in data]
        return (remark.act is Act.WOLF_CHECK) not in map(shows_a_wolf, results)
    return False
