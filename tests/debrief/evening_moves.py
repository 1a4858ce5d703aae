"""The pictures to take home."""

from games.models import Match
from tests.site.random_evenings.moves import move


@move("result", weight=0.7)
def take_the_pictures_home(evening):
    for match in Match.objects.filter(room__code=evening.code).order_by("-pk")[:1]:
        evening.get(evening.anyone, f"{match.get_absolute_url()}picture/")
    evening.get(evening.anyone, "scores/picture/")
