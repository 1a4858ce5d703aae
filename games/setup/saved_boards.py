"""Views that save a setup (cards, rules, timers and mode) for later rooms, and delete one."""

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.urls import path
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from games.common import devices
from games.common.fields import NameForm, cleaned
from games.common.names import name_key
from games.engine.words import RefusedError, _
from games.models import Club
from games.setup import saved_setups
from games.setup.setup_fields import JUDGE, name_data, saved_key
from games.setup.views import redraw, setup_form

MOST_SAVED_BOARDS = 50


@require_POST
@transaction.atomic  # A rendering error must roll the save back, since the error message says "not saved".
def save_board(request: HttpRequest) -> HttpResponse:
    """With `ask_first`, asks before overwriting a different setup of that name. The page then reposts without it."""
    name, form = cleaned(NameForm, request.POST)["name"], setup_form(request)
    if problems := form.problems():
        raise RefusedError("{name}", name=problems[0])
    if club := saved_setups.organised(request):
        Club.lock(club.pk)  # Without the row lock, two concurrent requests could both find the name free.
    keeper, settings = club or devices.ensure_device(request), form.settings
    mode = form.cleaned_data["mode"] or JUDGE
    content = {"cards": settings["cards"], "rules": settings["rules"], "timers": settings["timers"], "mode": mode}
    saved = list(keeper.boards.all())
    namesake = next((board for board in saved if name_key(board.name) == name_key(name)), None)
    if namesake is None and len(saved) >= MOST_SAVED_BOARDS:
        raise RefusedError(_("You can keep {n} boards. Delete one first."), n=MOST_SAVED_BOARDS)
    is_changed = namesake is not None and any(getattr(namesake, field) != value for field, value in content.items())
    if namesake and is_changed and "ask_first" in request.POST:
        return redraw(request, form, name_to_replace=namesake.name)

    board, _is_new = keeper.boards.update_or_create(name=namesake.name if namesake else name, defaults=content)
    note = gettext("{name} has been updated.") if is_changed else gettext("Saved as {name}.")
    chosen = dict.fromkeys(("board", "loaded_board", "based_on"), saved_key(board)) | name_data(board.name, board.cards)
    form = setup_form(request, {**form.data, **chosen, "listed_players": form.data["players"]})
    return redraw(request, form, saved_changed=True, note=note.format(name=board.name))


@require_POST
@transaction.atomic
def delete_board(request: HttpRequest, pk: int) -> HttpResponse:
    saved_setups.delete_setup(devices.cookie_hash_of(request.COOKIES), pk)
    return redraw(request, setup_form(request), saved_changed=True)


urlpatterns = [
    path("new/boards/", save_board, name="save_board"),
    path("new/boards/<int:pk>/delete/", delete_board, name="delete_board"),
]
