"""A party's lobby. Its panels lie two taps deep, and only a party's evening has them."""

from tests.site.random_evenings.moves import move


@move("lobby", weight=2)
def change_a_partys_options(evening):
    if not evening.scene.room.is_party:
        return False
    evening.get(evening.mostly_judge, "panel/party/")
    option = evening.random.choice(("follow", "follow", "sheriff", "night"))
    return evening.post(evening.mostly_judge, "party/", **{option: evening.random.choice(("on", "off"))})


@move("lobby", weight=2)
def sit_beside_somebody(evening):
    scene = evening.scene
    if not (scene.room.is_party and scene.seats):
        return False
    neighbour, device = evening.random.choice(scene.seats).pk, evening.mostly_judge
    evening.get(device, f"panel/neighbour/?id={neighbour}")
    evening.get(device, "panel/order/")
    how = evening.random.choice(({"side": "right"}, {"side": "left"}, {"goes_round": "1"}))
    return evening.post(device, evening.any_seat("beside"), neighbour=neighbour, **how)
