"""What is left after a game, and the end of the evening."""

from datetime import timedelta

from django.utils import timezone

from games.models import Match, Room
from games.room.live import background_jobs
from tests import markup
from tests.site.random_evenings.moves import OPEN_STAGES, move


@move("result", "lobby", weight=2)
def name_an_mvp(evening):
    evening.post(evening.mostly_judge, "mvp/", number=evening.any_number())


@move(*OPEN_STAGES, "closed")
def read_a_debrief(evening):
    if matches := list(Match.objects.filter(room__code=evening.code).order_by("pk")):
        evening.browse(evening.anyone, evening.random.choice(matches).get_absolute_url(), taps=1)


@move(*OPEN_STAGES, "closed")
def read_a_record(evening):
    evening.get(evening.anyone, "/me/")


@move(*OPEN_STAGES, "closed", weight=0.7)
def delete_a_record(evening):
    device = evening.anyone
    names = markup.values(evening.get(device, "/me/delete/").text, "value", "[name=name]")
    evening.post(device, "/me/delete/", name=names[: evening.random.randint(0, 2)])


@move("closing")
def delete_the_room(evening):
    judge = evening.judge
    evening.get(judge, "delete/")
    evening.post(judge, "delete/")


@move("closing")
def leave_the_room_for_two_days(evening):
    Room.objects.filter(code=evening.code).update(active_at=timezone.now() - timedelta(days=2))
    background_jobs.close_idle_rooms()
