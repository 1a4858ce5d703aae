"""What must be so for each of the coach's lines and each card's tip to be true.

It is judged from the true state of the table and from the questions that the engine is asking. It calls none of the
conditions that choose a line. A line is keyed by its first words.
"""

from games.engine.flow import victory
from games.engine.roles import ROLES
from games.engine.statuses import SILENCED


class Facts:
    """The true state of a game, from one seat."""

    def __init__(self, game, seat, company):
        self.game, self.seat, self.company, self.rules = game, seat, company, game.rules
        self.table, self.step, self.speaker = game._table, str(game.public.step), game.public.speaker
        self.player = self.table[seat]
        self.alive, self.card = self.player.alive, self.player.role.key

    def prompts(self, verb, seat=None):
        return [prompt for prompt in self.game.prompts(seat) if prompt.verb.key == verb]

    def asked(self, verb):
        return next(iter(self.prompts(verb, self.seat)), None)

    @property
    def question(self):
        return next((prompt for prompt in self.game.prompts(self.seat) if not prompt.interrupt), None)

    @property
    def needs_advice(self):
        """Whether his question is real, and is not one that the open line advises on."""
        question = self.question
        return question and not question.decoy and question.verb.key not in ("seen", "order", "end_speech", "elect")

    def aims(self, intent):
        return self.question.verb.intent.name == intent and self.question.most and not self.question.decoy

    def events(self, kind):
        return [event.data for event in self.table.events if event.kind == kind]

    def used(self, verb):
        return sum(act.verb == verb for _round, act in self.player.role.acts)

    def picked(self, verb):
        return [self.table[seat] for _round, act in self.player.role.acts if act.verb == verb for seat in act.to]

    def holders(self, *cards):
        return [player for player in self.table.players if player.role.key in cards]

    @property
    def mates(self):
        return set(self.table.pack) - {self.seat} if self.player.in_pack else set()

    @property
    def partners(self):
        pairs = [data["seats"] for kind in ("lovers", "bonded") for data in self.events(kind)]
        return {seat for pair in pairs if self.seat in pair for seat in pair} - {self.seat}

    @property
    def side(self):
        return victory._side_of(self.table, self.seat, winner="")

    @property
    def is_good(self):
        """A puppet must be told all that a good player is."""
        return self.player.is_puppet or (self.player.team.is_good and self.side == victory.GOOD)

    @property
    def is_wolf(self):
        return self.player.is_wolf and not self.player.is_puppet and self.side == victory.WOLVES

    @property
    def may_talk(self):
        is_gagged = self.alive and SILENCED in self.player.statuses
        return not is_gagged and bool(self.asked("end_speech") or (self.step == "discussion" and self.alive))

    @property
    def will_talk(self):
        return self.alive and (self.may_talk or self.seat in self.game.public.upcoming)

    @property
    def says_last_words(self):
        return not self.alive and bool(self.asked("end_speech"))

    @property
    def is_known_wolf(self):
        causes = {cause.key for cause in self.player.causes}
        return self.player.is_wolf and (self.player.card_shown or bool(causes & {"self_destruct", "duel", "pursuit"}))

    @property
    def thinks_he_is_seer(self):
        has_checked = any(data["by"] == self.seat for data in self.events("learned"))
        return self.player.role.face().key == "seer" and has_checked and self.is_good

    @property
    def is_usual_badge(self):
        return self.rules["sheriff_votes"] == 1.5

    @property
    def eyes_are_shut(self):
        return self.step == "night" and self.rules["night"] == "in_turn"

    @property
    def can_be_interrupted(self):
        might = ((card.self_destructs and not card.team.is_good) or card.turns for card in self.table.board)
        return self.alive and self.game.public.window is not None and any(might)

    @property
    def last_tally_was_tied(self):
        kinds = [event.kind for event in self.table.public if event.kind in ("tally", "tied")]
        return kinds[-1] == "tied"


LINES = {
    "On day 1 you elect": lambda f: f.table.election is not None and not f.events("daybreak") and f.is_usual_badge,
    "To concede is to give up": lambda f: f.step == "consent" and f.alive,
    "You are electing a sheriff": lambda f: f.step in ("run", "elect") and not f.is_usual_badge,
    "Your card says how you win": lambda f: f.step == "deal",
    "Bots hear only": lambda f: f.company.has_bots and f.may_talk,
    "Last words are your final": lambda f: f.may_talk and f.step == "last_words",
    "Any card is asked this": lambda f: (
        f.step.startswith("pause") and (f.question or f.game.view_for(f.seat).me.answer)
    ),
    "Whoever gets the badge": lambda f: f.prompts("badge"),
    "You are out. Stay quiet": lambda f: not f.alive and f.table.dark,
    "After night 1, whoever": lambda f: (
        (not f.alive and not f.question and f.table.round > 1 and f.seat in f.events("dawn")[-1]["seats"])
        and f.seat
        not in (e.data["seat"] for e in f.table.events if e.kind == "last_words" and e.round == f.table.round)
    ),
    "Once out, you have no vote": lambda f: not f.alive and not f.question,
    "Keep your eyes shut until the judge": lambda f: f.eyes_are_shut and f.alive and f.company.has_judge,
    "Keep your eyes shut until your card": lambda f: f.eyes_are_shut and f.alive and not f.company.has_judge,
    "From tonight the clock": lambda f: f.company.is_timed and len(f.events("nightfall")) == 2 and f.table.dark,
    "All tap, to hide": lambda f: f.step == "night" and not f.eyes_are_shut and f.alive,
    "You are about to hear": lambda f: not f.table.dark and not f.table.night.announced,
    "A sheriff's vote counts": lambda f: f.step == "run" and f.alive and f.is_usual_badge,
    "To withdraw from the election": lambda f: f.asked("withdraw"),
    "Candidates have a last chance": lambda f: f.step == "last_call" and not f.asked("withdraw"),
    "Whoever gets the most votes is sheriff": lambda f: f.prompts("elect") and f.is_usual_badge,
    "The sheriff chooses which way": lambda f: f.prompts("order", f.table.sheriff) and f.rules["debate"] == "in_order",
    "Say whom you suspect. Under": lambda f: f.may_talk and f.can_be_interrupted,
    "There are no turns": lambda f: f.may_talk and f.rules["debate"] == "free" and not f.prompts("end_speech"),
    "Hold your card for a tip": lambda f: f.may_talk,
    "You are silenced today": lambda f: f.alive and not f.may_talk and (f.question or f.step == "discussion"),
    "Those who run for sheriff": lambda f: f.speaker in f.table.election.standing and f.speaker != f.seat,
    "The vote was tied": lambda f: f.last_tally_was_tied and f.prompts("end_speech"),
    "Last words are a leaving player's": lambda f: f.events("last_words")[-1]["seat"] == f.speaker != f.seat,
    "You need not tap “Ability”": lambda f: f.can_be_interrupted,
    "Wolves lie": lambda f: f.prompts("end_speech") and not f.asked("end_speech"),
    "This vote picks whom to exile": lambda f: f.prompts("vote"),
    "See who voted together": lambda f: f.events("tally")[-1]["ballots"] and not f.prompts("vote"),
    "Going out shows nobody's card": lambda f: (
        not (f.rules["reveal_on_death"] or f.question or f.table[f.speaker].card_shown)
    ),
    "Some cards can act now": lambda f: f.step.startswith("pause") and not f.question,
}

TIPS = {
    "This question is only cover": lambda f: f.question.verb.key == "suspect",
    "You have no power to use now. Tap “Pass”": lambda f: f.asked("wait") and (f.question.most or f.question.options),
    "You have no power to use now. Tap “No”": lambda f: f.asked("wait") and not (f.question.most or f.question.options),
    "You choose alone tonight": lambda f: f.asked("kill") and f.table.pack == (f.seat,),
    "You pick first": lambda f: f.asked("kill") and f.mates and f.company.is_solo,
    "You must all pick the same": lambda f: f.asked("kill") and f.mates and f.rules["pack_decides"] == "unanimous",
    "Pick somebody who is not a teammate": lambda f: (
        f.asked("kill") and f.mates and f.rules["pack_decides"] == "majority" and set(f.question.candidates) - f.mates
    ),
    "Pick somebody you are unsure of": lambda f: f.aims("STUDY") and f.question.most == 1,
    "Most witches save on night 1": lambda f: f.asked("save") and f.table.round == 1 and f.card == "witch",
    "This is your only antidote": lambda f: f.asked("save") and not f.used("save"),
    "This is your only poison": lambda f: f.asked("poison") and f.card == "witch" and f.question.may_pass,
    "Protect whoever the wolves": lambda f: (f.asked("guard") or f.asked("shield")) and f.is_good,
    "Only the wolves' answers count": lambda f: f.asked("consent"),
    "Pick whoever may have a power": lambda f: f.asked("puppet") and f.player.in_pack,
    "You really can shoot": lambda f: f.asked("shoot") and f.question.may_pass,
    "Show your card, and you stay": lambda f: f.asked("reveal") and f.card in ("idiot", "fool"),
    "Only wolves can be picked": lambda f: f.asked("kill") and set(f.question.candidates) <= set(f.table.pack),
    "Pick a player only if you saw": lambda f: f.asked("spot") and f.eyes_are_shut and f.question.may_pass,
    "Pick one of the players named": lambda f: f.asked("spot") and not f.eyes_are_shut,
    "Pick a strong player": lambda f: f.asked("convert") and f.is_wolf,
    "The good side is easier": lambda f: (
        f.asked("take") and set(f.question.options) == {"werewolf", "villager"} and not f.question.barred
    ),
    "You must take the wolf": lambda f: (
        f.asked("take")
        and not f.question.may_pass
        and all(ROLES[key].team.is_wolf for key in {*f.question.options} - {*f.question.barred})
    ),
    "Take a card with a power": lambda f: f.asked("take") and not any(card.team.is_wolf for card in f.table.spares),
    "Pick a player you find easy": lambda f: f.asked("follow"),
    "Pick two who are likely": lambda f: f.asked("link"),
    "Put those who are likely": lambda f: f.asked("divide"),
    "The snake saves only once": lambda f: f.asked("snake") and not f.used("snake"),
    "If that player seems": lambda f: f.asked("veto"),
    "A dreamer is safe": lambda f: f.asked("dream") and f.is_wolf,
    "Votes can mark": lambda f: f.asked("cleanse") and ROLES["nine_tailed_fox"] in f.table.board,
    "Your check can now kill": lambda f: (
        f.asked("check") and f.card == "pure_white" and f.table.round > 1 and not f.question.gift
    ),
    "You know the wolves already": lambda f: f.asked("check") and f.player.role.knows_pack,
    "Pick where you expect a wolf": lambda f: f.asked("sniff"),
    "Ask about somebody likely": lambda f: f.asked("probe"),
    "Mask somebody who dances": lambda f: f.asked("mask") and f.is_wolf,
    "Pick one player you want": lambda f: (f.asked("swap") or f.asked("trick")) and f.question.most == 2,
    "Pick whoever may have a strong": lambda f: f.asked("devour"),
    "Pick somebody who has no mark": lambda f: f.asked("mark"),
    "Pick those who are likely": lambda f: f.asked("enchant"),
    "If you both choose the same": lambda f: f.asked("betray") and f.card == "warden",
    "Trade only if you trust": lambda f: f.asked("betray") and f.card != "warden",
    "Either way you find": lambda f: f.asked("pursue") and f.table.wolves,
    "Pick the shadow if": lambda f: f.asked("stab"),
    "Pick somebody who may have a power": lambda f: f.aims("STUDY") and f.is_wolf and f.question.most == 1,
    "Pick somebody who stands in your way": lambda f: f.aims("HARM") and f.partners & set(f.question.candidates),
    "Pick somebody you think is a wolf": lambda f: f.aims("HARM") and f.is_good and f.question.may_pass,
    "Pick somebody you think is good": lambda f: f.aims("HARM") and f.is_wolf,
    "Pick whoever most stands": lambda f: f.aims("HARM"),
    "Pick from the players you most trust": lambda f: f.aims("HELP") and f.is_good,
    "Help a wolf if you can": lambda f: f.aims("HELP") and f.is_wolf,
    "Pick whoever your own win": lambda f: f.aims("HELP"),
    "Run for sheriff, and use": lambda f: f.asked("run") and f.thinks_he_is_seer,
    "In a first game it is easiest": lambda f: f.asked("run"),
    "Vote for the candidate": lambda f: f.asked("elect") and f.is_good,
    "Make a sheriff of": lambda f: f.asked("badge"),
    "Everyone knows that you are a wolf": lambda f: f.says_last_words and f.is_known_wolf,
    "Your card stays hidden": lambda f: f.says_last_words and f.is_wolf and not f.is_known_wolf,
    "Say what your card is": lambda f: f.says_last_words and f.is_good,
    "Say that you are the seer": lambda f: f.will_talk and f.thinks_he_is_seer,
    "Another player may honestly think": lambda f: (
        f.thinks_he_is_seer and f.holders("lantern_seer", "drunk_seer") and f.alive
    ),
    "You are the only seer": lambda f: (
        f.card == "seer" and [p.seat for p in f.table.players if p.alive and p.role.face().key == "seer"] == [f.seat]
    ),
    "Just say that you are good": lambda f: f.will_talk and f.is_good and not f.player.card_shown,
    "Say that you are a villager, and": lambda f: (
        f.will_talk and f.is_wolf and not f.is_known_wolf and ROLES["villager"] in f.table.board
    ),
    "If your partner goes out": lambda f: f.asked("vote") and f.partners & set(f.question.candidates),
    "You have found a wolf who is still in": lambda f: any(
        check["by"] == f.seat and f.table[check["seat"]].is_wolf and check["seat"] in f.asked("vote").candidates
        for check in f.events("learned")
    ),
    "Vote for whoever you suspect": lambda f: f.asked("vote") and f.is_good,
    "Vote for somebody who is not a teammate": lambda f: (
        f.asked("vote") and f.is_wolf and f.mates and set(f.question.candidates) - f.mates - {f.seat}
    ),
    "Vote as the others": lambda f: f.asked("vote") and f.is_wolf,
    "Before you vote, read again": lambda f: f.asked("vote"),
}


def all_alive(players):
    return all(player.alive for player in players)


# A card's own tips that the course of a game can make false. Any other is true while its holder is in with that card.
OWN_TIPS = {
    "You are out, and the game goes on": lambda f: not f.alive,
    "Do not rush to defend a wolf": lambda f: f.alive and f.mates,
    "Hunt wolves as a good player would": lambda f: f.alive and f.player.is_wolf,
    "Watch the votes": lambda f: f.alive,
    "Listen to the one you admire": lambda f: all_alive(f.picked("follow")),
    "Listen to your model": lambda f: all_alive(f.picked("follow")),
    "Do not give the lovers away": lambda f: all_alive(f.picked("link")),
    "Keep quiet about your card, and look for the shadow": lambda f: not f.events("bonded"),
    "Do not let your team kill your brother": lambda f: all_alive(f.holders("younger_brother")),
    "Win trust now, while checks": lambda f: not f.player.role.reads_wolf(),
    "Call it when two wolves": lambda f: not f.events("second_vote"),
    "On night 1 you pick blind": lambda f: f.table.round <= 1 and not f.events("pack"),
    "Pair a wolf in danger": lambda f: f.mates,
    "Swap a wolf who expects": lambda f: f.mates,
    "Burn whoever": lambda f: f.mates,
    "Wait until you are sure that somebody": lambda f: not f.used("gift"),
    "Lay the mist": lambda f: not f.used("mist"),
    "Your convert does not know you": lambda f: all_alive(f.picked("convert")),
    "Arm the teammate": lambda f: f.mates and f.used("arm") < 2,
    "Keep every wolf alive": lambda f: f.mates and all(p.alive for p in f.table.players if p.in_pack),
    "Hint at what you find": lambda f: not f.player.in_pack,
    "The pack does not know you": lambda f: not f.player.in_pack,
    "Win trust, then steer": lambda f: f.table.pack and not f.player.in_pack,
    "Tell your team by your pick": lambda f: f.mates,
    "Save the claw": lambda f: not f.used("claw"),
    # She is not told if the maid has spent it.
    "Keep the poison": lambda f: all(a.seat != f.seat for _round, a in f.player.role.acts if a.verb == "poison"),
    "Pick helpers": lambda f: f.used("poison") < 3,
    "A vote cannot put you out": lambda f: not f.player.card_shown and (f.card == "fool" or f.rules["idiot_stays"]),
    "When two players claim one card": lambda f: not f.used("duel"),
    "Save it for a vote": lambda f: not f.used("overturn"),
    "Burst only if": lambda f: not f.used("burst"),
    "Being voted out costs you little": lambda f: len(f.table.wolves) > 1,
    "Find the most useful good player": lambda f: len(f.table.wolves) > 1,
    "Self-destruct before the night": lambda f: len(f.table.wolves) > 1,
    "Look a little suspicious at first": lambda f: f.table.round == 0 or (f.table.round == 1 and f.table.dark),
}
