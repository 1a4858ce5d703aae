"""Tomorrow's plan, on a night with eyes open or at any other time."""

from games.state.plans import PLANS

from . import move


@move("game")
def make_a_plan(evening):
    phone = evening.anyone
    evening.get(phone, "panel/plan/")
    evening.post(phone, "plan/", plan=evening.random.choice(["", *PLANS]))
