"""Tomorrow's plan, on a night with eyes open or at any other time."""

from games.room.plans import PLANS
from tests.site.random_evenings.moves import move


@move("game")
def make_a_plan(evening):
    phone = evening.anyone
    evening.get(phone, "panel/plan/")
    evening.post(phone, "plan/", plan=evening.random.choice(["", *PLANS]))
