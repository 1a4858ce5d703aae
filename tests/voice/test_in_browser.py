"""What is really played: the recorded voice, the night's music and the day's chimes."""

import re
from itertools import pairwise
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests import markup
from tests.browser.club import TABLET, TV, room_module
from tests.browser.ear import Ear
from tests.browser.menu import open_menu
from tests.browser.stagehand import Staged, key_of

ONE_WOLF = ("werewolf", "seer", "villager", "villager", "villager", "villager")
IS_SPEAKING = f"({room_module('connection.js')}.activity === 'speaking')"
SOUNDS = Path(__file__).parents[2] / "static" / "voice" / "sounds"
TIME_BACK = "The device that calls the night was asleep or cut off, so this step has its time back."
GREETING = "This device will speak for the judge."
OLD_IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 15_8 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148"
# In silent mode such a phone mutes Web Audio unless a media element is playing, and only a tap may start one.
SILENT_MODE = """
delete Navigator.prototype.audioSession;
window.elements = new Set();
window.isHeard = () => [...elements].some((one) => !one.paused && !one.muted && one.loop && one.played.length);
const play = HTMLMediaElement.prototype.play;
HTMLMediaElement.prototype.play = function () {
  if (window.event?.type === "click") elements.add(this);
  return elements.has(this) ? play.call(this) : Promise.reject(new Error("NotAllowedError"));
};
"""


def lobby_with_a_host(club, **settings):
    room = Staged(club, ONE_WOLF, seated=0, mode="host", rule_sheriff="False", rule_night="in_turn", **settings)
    room.judge.post("sit/", name="Host", number=1)
    room.phones[1] = room.judge
    room.seat(6)
    return room


def begin(room):
    for phone in room.phones.values():
        phone.post("act/", key=key_of("seen", phone.regions["task"]))


def deal_and_check_sound(host, ear):
    host.press("Deal the cards")
    ear.hears(GREETING)
    host.press("I hear it")
    expect(host(".voice-prompt")).to_have_count(0)


def words(text):
    return re.findall(r"\w+", text.lower())


def test_with_no_judge_and_no_synthesis_every_line_is_played_whole_once_and_in_order_across_a_reload(club):
    quick = dict.fromkeys(["timer_pack", "timer_night_step", "timer_pause", "timer_discussion"], 1)
    room = lobby_with_a_host(club, **quick, rule_debate="free", timer_vote=600)
    host, player, fetched = club.device(), club.device(), []
    ear = Ear(host)
    player.page.on("request", lambda request: fetched.append(request.url))
    room.show(player, 2)
    room.show(host, 1).until_first_frame()
    expect(host("body.has-sound")).to_have_count(1)
    host.page.evaluate(
        "(call) => { window.onSound = (name) => name === call && setTimeout(() => location.reload(), 300); }",
        ear.names["Seer, open your eyes."],
    )
    deal_and_check_sound(host, ear)
    expect(host("html[data-speaking]")).to_have_count(1)
    [wolf] = (n for n, phone in room.phones.items() if markup.words(phone.regions["card"], ".face b") == "Werewolf")
    begin(room)

    expect(host.page.get_by_text("The sound has stopped.")).to_be_visible(timeout=90_000)
    assert [url for url in fetched if "sound" in url or "playback" in url] == []
    player.shows("Waiting for the voice", "#voice_prompt")
    assert "Seer" in room.title
    host.press("Speak the lines here")
    ear.hears("Pick up your phones.")
    for phone in room.phones.values():
        phone.answer(wolf)
    ear.hears("No wolf is left.")

    speech = ear.speech
    heard = " ".join(sound["text"] for sound in speech)
    heard = heard.replace(TIME_BACK, "")  # On a busy machine it can be said after a short gap.
    expected = f"""{GREETING} Everyone, look at your card and keep it to yourself.
        Night 1 falls. Everyone, close your eyes. Werewolves, open your eyes. See who your pack is.
        Whom do you kill tonight? Werewolves, close your eyes.
        Everyone, close your eyes. Seer, open your eyes. Whom do you want to check?
        Seer, close your eyes. Day 1 breaks. Everyone, open your eyes. Here is what happened last night.
        Last night was peaceful. The floor is open to everyone. Time to vote. Choose whom to exile, or abstain.
        Pick up your phones. The ballots: seat 1, seat 2, seat 3, seat 4, seat 5, seat 6 voted for seat {wolf}.
        That makes seat {wolf} with 6 votes. Seat {wolf} has the most votes and is exiled.
        The good camp wins. No wolf is left."""
    assert words(heard) == words(expected), heard
    assert [sound["text"] for sound in speech if not sound["isWhole"]] == []
    assert len({sound["page"] for sound in speech}) == 2
    silences = {
        before["text"]: after["from"] - before["from"] - before["seconds"]
        for before, after in pairwise(speech)
        if before["page"] == after["page"]
    }
    assert min(silences.values()) >= 0
    assert silences["Everyone, close your eyes."] >= 2
    music = {sound["text"]: sound["music"] for sound in speech}
    assert 0 < music["Whom do you kill tonight?"] < 0.2  # It plays at 0.49 when nobody speaks.
    assert music["Pick up your phones."] == 0
    assert ear.chimes.count("dawn") == 1
    assert [url for url in fetched if ".mp3" in url] == []


def test_an_abandoned_games_call_is_not_said_on_its_result_page(club):
    room, host = lobby_with_a_host(club, timer_pack=600), club.device()
    ear = Ear(host)
    room.judge.post("deal/")
    room.show(host, 1).press("Speak the lines here")
    ear.hears(GREETING)
    host.press("I hear it")
    begin(room)
    ear.hears("Night 1 falls.")
    room.judge.post("abandon/")
    ear.hears("It was ended early.")
    heard = " ".join(sound["text"] for sound in ear.speech)
    assert "Werewolves" not in heard
    assert "Everyone, open your eyes. The game is ended by a ruling. The game is abandoned." in heard


def test_an_appointed_tv_asks_for_a_tap_and_the_host_can_go_on_without_it(club):
    room = lobby_with_a_host(club, timer_pack=1, timer_night_step=600)
    host, tv = club.device(), club.device(TV, "zh")
    ear = Ear(tv, "zh-hans")
    room.show(tv, None, f"{room.path}tv/")
    open_menu(room.show(host, 1), "settings")
    host.press("Sound")
    host.press("The TV")
    host.shows("Now open the TV page", "#panel")
    violations = Axe().run(host.page).response["violations"]
    assert [fault["id"] for fault in violations if fault["impact"] in ("serious", "critical")] == []
    tv(".sound-prompt [data-voice=here]").click()
    ear.hears("法官的台词将由这台设备播报。")

    # A page that is opened afresh has a new page id, and its audio is locked again.
    tv.page.evaluate("sessionStorage.clear()")
    tv.page.reload()
    expect(tv.page.get_by_text("声音停了")).to_be_visible()
    room.judge.post("deal/")
    begin(room)
    host.shows("Waiting for the voice", "#voice_prompt")
    host.press("Go on without the voice")
    expect(host(".caption").get_by_text("Seer, open your eyes.")).to_be_visible(timeout=60_000)
    host.page.reload()
    expect(host(".caption").get_by_text("Seer, open your eyes.")).to_be_visible()
    expect(host("html[data-speaking]")).to_have_count(1)
    expect(tv(".sound-prompt")).to_be_hidden()


def test_when_the_hosts_phone_dies_the_tv_rings_and_a_players_phone_calls_again(club):
    room = lobby_with_a_host(club, timer_pack=600)
    host, player, tv = club.device(), club.device(), club.device(TV)
    hosts_ear, ear, tvs_ear = Ear(host), Ear(player), Ear(tv)
    room.show(player, 2)
    room.show(tv, None, f"{room.path}tv/").page.mouse.click(600, 600)
    expect(room.show(host, 1)("body.has-sound")).to_have_count(1)
    deal_and_check_sound(host, hosts_ear)
    begin(room)
    hosts_ear.hears("Werewolves, open your eyes.")
    host.page.close()
    tvs_ear.hears("time_up")
    player.press("Speak the lines here")
    expect(player(".voice-prompt")).to_have_count(0)
    assert player(".veil").is_visible()
    ear.hears("Whom do you kill tonight?")
    assert [sound["text"] for sound in ear.speech][:2] == ["Everyone, close your eyes.", "Werewolves, open your eyes."]
    expect(tv(".voice-prompt")).to_have_count(0)
    expect(player("html[data-speaking]")).to_have_count(1)


def test_a_call_that_a_beginner_has_missed_is_repeated(club):
    room, host = lobby_with_a_host(club, timer_pack=1), club.device()
    ear = Ear(host)
    room.phones[2].post("coach/", coach="on")
    expect(room.show(host, 1)("body.has-sound")).to_have_count(1)
    deal_and_check_sound(host, ear)
    begin(room)
    call = ear.names["Werewolves, open your eyes."]
    ear.until(f"played().filter((sound) => sound.name === '{call}').length === 2")
    host.shows("No rush", "#top")


def test_a_judges_page_plays_music_at_night_and_chimes_only_by_day(club):
    room = Staged(
        club, ONE_WOLF, rule_sheriff="False", rule_night="in_turn", timer_pack=1, timer_speech=37, timer_vote=2
    )
    judge = club.device(TABLET)
    ear = Ear(judge)
    open_menu(room.deal().show(judge, "judge"), "settings")
    judge.press("Sound")
    judge.page.get_by_role("checkbox", name="Night music").check()
    judge.page.get_by_role("slider", name="Volume: Night music").fill("100")
    judge.page.get_by_role("checkbox", name="30 seconds left").check()
    ear.hears("warning")  # As a sample.
    judge.press("Close")
    room.next_until("Werewolves")
    expect(judge(".tablet.expired")).to_be_visible()
    ear.until("musicLevel() > 0.95")

    # This is what iOS does at a screen lock.
    judge.page.evaluate("audio.suspend().then(() => document.dispatchEvent(new Event('visibilitychange')))")
    ear.until("audio.state === 'running' && musicLevel() > 0.95")
    room.next_until("Debate")
    ear.until("played().length === 2")
    room.next_until("Exile vote")
    ear.hears("time_up")
    assert ear.chimes == ["warning", "warning", "time_up"]
    assert judge.page.evaluate("musicLevel()") == 0


def test_the_judges_own_music_is_kept_on_her_device_and_a_bad_file_changes_nothing(club):
    room, judge = Staged(club, ONE_WOLF, rule_night="in_turn").deal(), club.device(TABLET)
    judge.page.add_init_script("""const play = Audio.prototype.play;
        HTMLMediaElement.prototype.play = function () { window.element = this; return play.call(this); };""")
    ear = Ear(judge)
    open_menu(room.show(judge, "judge"), "settings")
    judge.press("Sound")
    assert {".mp3", ".m4a", ".wav"} <= set(judge("input[type=file]").get_attribute("accept").split(","))
    tune = (SOUNDS / "dawn.mp3").read_bytes()
    judge("input[type=file]").set_input_files({"name": "<b>月光.mp3", "mimeType": "audio/mpeg", "buffer": tune})
    judge.shows("<b>月光.mp3", "#panel")
    judge("input[type=file]").set_input_files({"name": "notes.mp3", "mimeType": "audio/mpeg", "buffer": b"notes"})
    judge.shows("cannot play that file", "#toast")
    room.next_until("Werewolves")
    judge.page.reload()
    judge.press("Turn the sound on")
    ear.until("window.element?.currentTime > 0.5 && element.loop && element.src.startsWith('blob:')")
    assert judge.page.evaluate("musicLevel()") == 0


def test_an_old_iphone_in_silent_mode_is_heard_and_never_claims_to_speak_while_muted(club):
    host = club.device(user_agent=OLD_IPHONE)
    host.page.add_init_script(SILENT_MODE)
    open_menu(lobby_with_a_host(club).show(host, 1), "tools")
    host.press("Speak the lines here")
    host.press("Close")
    host.until(f"{IS_SPEAKING} && isHeard()")

    host.page.evaluate("elements.forEach((element) => element.pause())")  # As a phone call does.
    host.until(f"!{IS_SPEAKING}")
    host.press("Turn the sound on")
    host.until(f"{IS_SPEAKING} && isHeard()")

    for is_hidden in ("true", "false"):
        host.page.evaluate(f"""Object.defineProperty(document, "hidden", {{value: {is_hidden}, configurable: true}});
            document.dispatchEvent(new Event("visibilitychange"))""")
        host.until(f"isHeard() !== {is_hidden} && {IS_SPEAKING} !== {is_hidden}")


def test_the_night_loop_has_no_seam_and_no_lull(club):
    device = club.device()
    device.page.goto(club.url)
    seam, quietest = device.page.evaluate("""async () => {
      const rate = 32000, bytes = await (await fetch("/static/voice/sounds/night.mp3")).arrayBuffer();
      const samples = (await new OfflineAudioContext(1, 1, rate).decodeAudioData(bytes)).getChannelData(0);
      const part = (start, seconds) => samples.slice(start * rate, (start + seconds) * rate);
      const level = (some) => Math.sqrt(some.reduce((sum, sample) => sum + sample ** 2, 0) / some.length);
      const whole = level(part(0.5, 24)), end = part(24.25, 0.5);
      const levels = Array.from({length: 96}, (_none, quarter) => level(part(0.5 + quarter / 4, 0.25)));
      return [level(part(0.25, 0.5).map((sample, at) => sample - end[at])) / whole, Math.min(...levels) / whole];
    }""")
    assert seam < 0.5  # Unrelated stretches would differ by 1.4. The rest is what MP3 does to noise.
    assert quietest > 0.6
