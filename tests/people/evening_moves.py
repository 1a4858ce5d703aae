"""Claims, substitutes, merged rows, a person's own link and the owner's page."""

from itertools import combinations

from games.owner import sign_in
from games.people import vouching
from games.room.prompt_keys import wire_key
from games.scoring import scores
from tests import markup
from tests.site.random_evenings.controls import Request
from tests.site.random_evenings.moves import move
from tests.site.random_evenings.onward import go_on


def _scan(evening, page, device):
    if page.status_code == 200 and markup.has(page.text, "[data-url^=http]"):
        link = markup.link_in(page.text)
        evening.get(device, link)
        name = evening.any_name()
        evening.post(device, link, name=name, guest=name)


@move(weight=0.7)
def bring_on_a_substitute(evening):
    who = evening.random.choice(("same", "substitute"))
    offer = evening.post(evening.mostly_judge, evening.any_seat("handover"), who=who)
    _scan(evening, offer, evening.outsider())
    for outcome in markup.values(offer.text, "data-replaced-by"):
        evening.get(evening.judge, f"panel/{outcome}")


@move(weight=0.7)
def ask_for_seats(evening):
    for _ in range(evening.random.randint(1, 3)):
        phone = evening.outsider()
        evening.get(phone, "panel/names/")
        evening.post(phone, evening.any_seat("claim"))
    asked = markup.values(evening.get(evening.judge, "panel/claims/").text, "value", "[name=claim]")
    path, fields = evening.random.choice([("admit", {}), ("admit", {"despite_marks": 1}), ("refuse", {})])
    evening.post(evening.mostly_judge, f"claims/{path}/", claim=asked, **fields)


@move(weight=1)
def ask_the_table(evening):
    if not (evening.scene.room.judge_plays and (phones := list(evening.phones().values()))):
        return False
    asker = evening.random.choice(phones)
    evening.post(asker, "host/")
    evening.post(evening.outsider(), evening.any_seat("claim"))
    for claim in vouching.before_table(evening.scene):
        if evening.random.random() < 0.2 or not evening.has_walked("claims/object/"):
            evening.post(evening.random.choice((asker, evening.judge)), "claims/object/", claim=claim.pk)
        for phone in (*evening.random.sample(phones, min(4, len(phones))), evening.anyone):
            evening.post(phone, f"claims/{evening.random.choice(('agree', 'agree', 'decline'))}/", claim=claim.pk)
    evening.clock.wait(evening.random.choice((0, vouching.SECONDS_TO_OBJECT, vouching.HOST_LIFETIME + 1)))
    vouching.look()
    evening.diary.append("the claims were looked over")
    return True


@move(weight=0.2)
def change_the_address(evening):
    evening.judge.open(host=evening.random.choice(("lan.test", "hotspot.test")))
    ask_for_seats(evening)
    evening.post(evening.mostly_judge, "claims/done/")


@move(weight=0.5)
def merge_and_part_rows(evening):
    rows = markup.values(evening.get(evening.judge, "scores/").text, "value", "[name=one] option:not([value=''])")
    if len(rows) > 1:
        # Those with the fewest games are the likeliest never to have met.
        games = {str(row.latest.pk): row.score.games for row in scores.rows(evening.scene.room)}
        newest = max(rows, key=int)
        pairs = [(newest, row) for row in sorted(rows, key=int) if row != newest]
        for one, other in pairs[:1] + list(combinations(sorted(rows, key=games.get), 2))[:10]:
            if evening.post(evening.mostly_judge, "scores/merge/", one=one, other=other).status_code == 302:
                break
        if evening.random.random() < 0.5 or not evening.has_walked("scores/part/"):
            evening.post(evening.mostly_judge, "scores/part/", one=one)


@move("lobby", "result", weight=0.1)
def change_browser_between_two_games(evening):
    """This leaves two rows that never met, which few evenings do by chance, and which alone can be merged."""
    if evening.scene.room.judge_plays or not scores.rows(evening.scene.room):
        return False
    judge = evening.judge
    evening.post(judge, "again/")
    for seat in evening.scene.seats:
        if seat.is_bot or seat.number == 1:
            evening.post(judge, f"seats/{seat.pk}/remove/")
    evening.post(evening.newcomer(), "sit/", name=f"🦊{len(evening.diary)}", number=1)
    go_on(evening)
    [end] = (prompt for prompt in evening.scene.game.corrections() if prompt.verb.key == "end")
    evening.post(judge, "act/", key=wire_key(evening.scene.match, end), option="good")
    return merge_and_part_rows(evening)


@move(weight=0.3)
def use_an_own_link(evening):
    old, new = evening.anyone, evening.outsider()
    evening.post(old, "/me/link/")
    page = evening.get(old, "/me/link/")
    evening.post(new, "/me/link/paste/", link=markup.words(page.text, ".link"))
    _scan(evening, page, new)


@move(weight=0.3)
def hand_over_as_the_owner(evening):
    laptop = evening.newcomer()
    evening.post(laptop, "/owner/", token=sign_in.link(""))
    forms = markup.values(evening.get(laptop, "/owner/", q=evening.code).text, "action", ".holding form")
    _scan(evening, evening.post(laptop, evening.random.choice(forms)), evening.outsider())
    evening.send(laptop, Request("GET", "/owner/address/", {}, True))  # htmx fetches it, as part of the page.
    evening.post(laptop, "/owner/sign-out/")
