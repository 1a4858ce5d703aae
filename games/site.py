"""Wires each subject into the room, which imports none of them. This module is also the URLconf.

Every list is explained where it is declared, and runs in the order in which it is filled here.
"""

from django.urls import URLPattern, URLResolver, include, path

from games.above import actions as above_actions
from games.above import screens as above_screens
from games.above import views as above_views
from games.clubs import club_rooms, draws, member_seats, reversals
from games.clubs import screens as club_screens
from games.clubs import urls as club_urls
from games.clubs.views import at_table as club_panels
from games.clubs.views import founding
from games.coach import screens as coach_screens
from games.coach import views as coach_views
from games.debrief import awards
from games.debrief import talk as debrief_talk
from games.debrief import views as debrief_views
from games.hall import views as hall_views
from games.leaving import departures
from games.leaving import screens as leaving_screens
from games.leaving import views as leaving_views
from games.models import Note
from games.notes import guesses, last_guess, notebook
from games.notes import screens as note_screens
from games.notes import views as note_views
from games.owner import screens as owner_screens
from games.owner.storage import automatic, watch
from games.owner.views import kinds as grant_kinds
from games.owner.views import page as owner_page
from games.party import screens as party_screens
from games.party import table as party_table
from games.party import views as party_views
from games.people import absence, belongings, erasing, handovers, persons, succession, table_bar, vouching
from games.people import strip as people_strip
from games.people import urls as people_urls
from games.people.views import links, room_page
from games.people.views import panels as people_panels
from games.practice import bot_turns, opening
from games.practice import screens as practice_screens
from games.practice import views as practice_views
from games.reference import views as reference_views
from games.replay import screens as replay_screens
from games.replay import views as replay_views
from games.room import lobby, notices, play
from games.room import urls as room_urls
from games.room.clocks import deadlines, patience
from games.room.live import background_jobs, room_transaction
from games.room.screens import lobby as lobby_screen
from games.room.screens import long_wait, painter, phone, result, tasks
from games.room.tags import SLOTS
from games.room.views import page, seating, table
from games.room.views.panels import general
from games.room.views.panels.serving import PANELS
from games.scoring import rights, rulings, suggestions
from games.scoring import urls as scoring_urls
from games.scoring.views import at_table as scoring_panels
from games.setup import saved_boards
from games.setup import views as setup_views
from games.shorthand import record as shorthand_record
from games.shorthand import screens as shorthand_screens
from games.shorthand import views as shorthand_views
from games.tournaments import at_table as tournament_tables
from games.tournaments import planning
from games.tournaments import screens as tournament_screens
from games.tournaments import urls as tournament_urls
from games.tv import screens as tv_screens
from games.tv import views as tv_views
from games.voice import prompts as voice_prompts
from games.voice import screens as voice_screens
from games.voice import script, speaking_device
from games.voice import views as voice_views

urlpatterns: list[URLPattern | URLResolver] = [
    *room_urls.urlpatterns,
    *hall_views.urlpatterns,
    *setup_views.urlpatterns,
    *saved_boards.urlpatterns,
    *debrief_views.urlpatterns,
    path("rules/", include(reference_views.urlpatterns)),
]

# Scoring
urlpatterns += scoring_urls.urlpatterns
PANELS |= {"fouls": scoring_panels.fouls_panel, "mvp": scoring_panels.mvp_panel}
notices.WORDINGS |= scoring_panels.NOTICES
play.AFTER_ENDING += [rulings.score_game]
play.BEFORE_REOPENING += [rulings.withdraw_results]
table.UNDO_CHECKS += [rights.check_undo]

# Clubs. They come before people, so that a deal locks the club before it reads who is a member.
urlpatterns += club_urls.urlpatterns
PANELS |= {"draw": club_panels.draw_panel, "tables": club_panels.tables_panel}
notices.WORDINGS |= club_rooms.NOTICES | draws.NOTICES
play.BEFORE_LINE_UP += [club_rooms.claim_new_game]
lobby.NAME_CHECKS += [member_seats.check_name]
lobby.LINE_UP_CHECKS += [member_seats.check_line_up]
table.UNDO_CHECKS += [draws.check_reopenable]
links.OTHER_LINKS += [founding.accept]
painter.SCREENS += [club_screens.way_to_drawn_table]
painter.ADDITIONS += [club_screens.add_club]
SLOTS["room_head"] += ["clubs/head.html"]

# People
urlpatterns += people_urls.urlpatterns
PANELS |= {"recovery": people_panels.recovery, "names": people_panels.names}
PANELS |= {"claims": people_panels.claim_list, "moved": people_panels.moved}
notices.WORDINGS |= people_strip.NOTICES
play.BEFORE_LINE_UP += [persons.prepare_line_up, handovers.cancel_unannounced]
lobby.BEFORE_NAMING += [persons.assign]
seating.RENAMES["substitute"] = handovers.substitute_by_name
lobby.AFTER_JUDGE_CHANGE += [handovers.cancel_all, vouching.close_requests_to_host, absence.forget]
painter.STRIP_LINES += [people_strip.line, table_bar.line]
background_jobs.JOBS += [(vouching.look, vouching.SECONDS_BETWEEN_LOOKS)]
background_jobs.JOBS += [(absence.HostWatch().look, absence.SECONDS_BETWEEN_LOOKS)]
SLOTS["menu_settings"] += ["people/host_button.html"]
page.CONTEXTS += [room_page.context]
SLOTS["room_head"] += ["people/head.html"]
SLOTS["room_top"] += ["people/recovery_notice.html"]

# Leaving. It comes before whatever counts the seats of a lobby.
urlpatterns += leaving_views.urlpatterns
PANELS |= {"leave": leaving_views.leave_panel, "gone": leaving_views.gone_panel, "put_out": leaving_views.put_out_panel}
notices.WORDINGS |= departures.NOTICES
departures.SUCCESSORS += [succession.hand_on]
play.BEFORE_CLOCKS += [departures.keep_game_in_step, departures.tell_at_daybreak]
play.AFTER_UNDO += [departures.follow_undo]
play.AFTER_ENDING.insert(0, departures.withhold_points)  # Before the game is scored.
room_transaction.AFTER_CHANGE += [departures.vacate_seats]
phone.TASKS += [leaving_screens.phone_task]
painter.STRIP_LINES += [leaving_screens.strip_line]
result.STORY_LINES += [leaving_screens.result_lines]
SLOTS["menu_foot"] += ["leaving/menu_button.html"]
SLOTS["menu_tools"] += ["leaving/tools_button.html"]

# Tournaments. They come after clubs, whose game a deal ties to its fixture.
urlpatterns += tournament_urls.urlpatterns
play.BEFORE_LINE_UP += [tournament_tables.claim_new_game]
play.AFTER_ENDING += [tournament_tables.note_ending]
table.UNDO_CHECKS.insert(0, tournament_tables.check_reopenable)
persons.BEFORE_PHONE_CHANGE += [tournament_tables.follow_phone]
lobby.AFTER_JUDGE_CHANGE += [tournament_tables.follow_judge]
reversals.OPPOSITES["tournament"] = planning.reverse
painter.SCREENS += [tournament_screens.way_to_event]
painter.ADDITIONS += [tournament_screens.mark_lobby]
lobby_screen.NOTES += [tournament_screens.lobby_note]
SLOTS["club_top"] += ["tournaments/in_club.html"]
SLOTS["club_tools"] += ["tournaments/club_button.html"]
SLOTS["menu_sharing"] += ["tournaments/menu_button.html"]

# The owner
urlpatterns += [path("owner/", include(owner_page.urlpatterns))]
notices.WORDINGS |= owner_screens.NOTICES
lobby.AFTER_JUDGE_CHANGE += [grant_kinds.cancel_room_links]
links.OTHER_LINKS += [owner_page.accept]
background_jobs.JOBS += [(watch.StorageWatch().look, watch.SECONDS_BETWEEN_LOOKS)]
background_jobs.JOBS += [(automatic.back_up_daily, automatic.SECONDS_BETWEEN_CHECKS)]
painter.STRIP_LINES += [owner_screens.strip_line]
debrief_views.CONTEXTS += [owner_screens.debrief_context]
SLOTS["debrief_top"] += ["owner/acts.html"]

# The view from above. It comes before the TV, whose place it takes on a stream's screen.
urlpatterns += above_views.urlpatterns
PANELS["above"] = above_views.panel
notices.WORDINGS |= above_actions.NOTICES
room_transaction.AFTER_CHANGE += [above_actions.review]
lobby.AFTER_JUDGE_CHANGE += [above_actions.take_back_from_stream]
handovers.SEAT_CHECKS += [above_actions.check_new_device]
painter.SCREENS += [above_screens.screen]
painter.ADDITIONS += [above_screens.add_onlookers]
page.CONTEXTS += [above_views.page_context]
play.BEFORE_LINE_UP += [above_actions.fix_at_deal]
last_guess.AFTER_GUESSING += [above_actions.give_after_guess]
tasks.WHEN_OUT += [above_screens.held_view]
lobby_screen.NOTES += [above_screens.setting_note]
SLOTS["host_tools"] += ["above/switch.html"]
SLOTS["room_head"] += ["above/head.html"]
SLOTS["menu_sharing"] += ["above/menu_button.html"]

# The debrief: its suggestions for the awards, and what was said
debrief_views.CONTEXTS += [debrief_talk.debrief_context]
suggestions.SOURCES += [awards.suggested]
SLOTS["debrief_sections"] += ["debrief/lies.html"]
SLOTS["debrief_folds"] += ["debrief/talk.html"]

# The replay. It comes before the TV, whose result it replaces.
urlpatterns += replay_views.urlpatterns
painter.SCREENS += [replay_screens.screen]
painter.ADDITIONS += [replay_screens.add_invitation]
SLOTS["menu_sharing"] += ["replay/switch.html"]
SLOTS["debrief_buttons"] += ["replay/debrief_button.html"]

# The TV
urlpatterns += tv_views.urlpatterns
painter.SCREENS += [tv_screens.screen]

# Parties. They come after the TV, which keeps its own lobby.
urlpatterns += party_views.urlpatterns
PANELS |= {"party": party_views.options_panel, "order": party_views.order_panel}
PANELS["neighbour"] = party_views.neighbour_panel
room_transaction.AFTER_CHANGE += [party_table.keep_up]
painter.SCREENS += [party_screens.screen]
SLOTS["room_head"] += ["party/head.html"]

# Practice
urlpatterns += [*opening.urlpatterns, *practice_views.urlpatterns]
PANELS["say"] = practice_views.panel
play.BEFORE_CLOCKS += [bot_turns.keep_up]
play.WHEN_DUE += [bot_turns.take_turn]
play.AFTER_UNDO += [bot_turns.follow_undo]
deadlines.TURNS_AT += [bot_turns.next_turn_at]
painter.ADDITIONS += [practice_screens.add_talk, practice_screens.add_rematch]
phone.TASKS += [practice_screens.phone_task]
general.HISTORY += [practice_screens.history]
SLOTS["room_head"] += ["practice/head.html"]

# The coach
urlpatterns += coach_views.urlpatterns
PANELS |= {"help": coach_views.help_panel, "lessons": coach_views.lessons_panel}
painter.ADDITIONS += [coach_screens.add_coaching]
debrief_views.CONTEXTS += [coach_views.debrief_context]
SLOTS["room_head"] += ["coach/head.html"]
SLOTS["room_bottom"] += ["coach/region.html"]
SLOTS["debrief_top"] += ["coach/debrief.html"]

# Notes
urlpatterns += note_views.urlpatterns
PANELS |= {"notes": note_views.panel, "guess": note_views.guess_panel}
above_actions.AFTER_GIVING += [last_guess.close]
tasks.WHEN_OUT += [note_screens.invite_guess]
result.STORY_LINES += [guesses.result_lines]
persons.BEFORE_PHONE_CHANGE += [notebook.move_with_seat]
erasing.BEFORE_ERASING += [notebook.erase]
belongings.STAYING[Note] = notebook.LIVE_NOTES
painter.ADDITIONS += [note_screens.add_eye]
tasks.IDLE_HINTS += [note_screens.idle_hint]
debrief_views.CONTEXTS += [guesses.debrief_context]
SLOTS["room_head"] += ["notes/head.html"]
SLOTS["menu_tools"] += ["notes/switch.html"]
SLOTS["debrief_sections"] += ["notes/guesses.html"]

# The judge's notebook
urlpatterns += shorthand_views.urlpatterns
PANELS["shorthand"] = shorthand_views.panel
play.AFTER_UNDO += [shorthand_record.follow_undo]
painter.ADDITIONS += [shorthand_screens.add_notebook]
SLOTS["lectern"] += ["shorthand/regions.html"]

# Waiting for beginners
room_transaction.AFTER_CHANGE += [patience.follow_beginners]
painter.ADDITIONS += [long_wait.add_note]

# The voice
urlpatterns += voice_views.urlpatterns
PANELS["sound"] = voice_views.panel
deadlines.SPEECH_ENDS_AT += [script.ends_at]
lobby.AFTER_JUDGE_CHANGE += [speaking_device.release_judges_device]
painter.ADDITIONS += [voice_screens.add_sound, voice_prompts.add_prompts]
play.BEFORE_LINE_UP += [speaking_device.appoint_at_deal]
notices.WORDINGS |= speaking_device.NOTICES
SLOTS["room_head"] += ["voice/head.html"]
SLOTS["room_bottom"] += ["voice/regions.html"]
SLOTS["host_tools"] += ["voice/switch.html"]
SLOTS["menu_settings"] += ["voice/menu_button.html"]
SLOTS["tv_corner"] += ["voice/corner.html"]
