"""How to play each base role well: three tips, and a speech such as its holder might give."""

from typing import NamedTuple

from games.engine.words import _


class Primer(NamedTuple):
    tips: tuple[str, str, str]
    occasion: str  # When the speech is given.
    speech: str


PRIMERS = {
    "villager": Primer(
        (
            _("Listen to both players who claim to be the seer, then say which one you believe and why."),
            _("Watch the ballots. Someone who says one thing and votes another is worth a closer look."),
            _("Do not pretend to be a god without a plan. The real one will take you for a wolf."),
        ),
        _("In the first debate, after two players have claimed to be the seer:"),
        _(
            "I am a villager, so I know nothing from the night. I side with seat 3: he gave his check first and "
            "explained whom he will check next, while seat 7 only asked for the badge. Seat 9 praised seat 3 but "
            "voted for seat 7, so I want to hear from him. Today I vote for seat 7."
        ),
    ),
    "werewolf": Primer(
        (
            _(
                "Agree at night on who will claim to be the seer, who will back him, and who will side against him to"
                " gain trust."
            ),
            _("Speak as if you knew nothing. Never use what only a wolf could know, such as whom you attacked."),
            _("Count the gods and villagers who are left. On most boards, removing all of either kind wins."),
        ),
        _("Running for sheriff, and pretending to be the seer:"),
        _(
            "I am the seer. Last night I checked seat 5, and he is a wolf. Next I will check seat 2, then seat 10, "
            "since neither is running and I have not heard them. Seat 5 has no way out but to claim my card, so do "
            "not believe him. Give me the badge, and today we exile seat 5."
        ),
    ),
    "seer": Primer(
        (
            _("Run for sheriff, and begin with your check: whom you chose, what he is, and why you chose him."),
            _("Name your next two checks. If you die at night, where the badge goes tells the table the result."),
            _("Do not spend a check on whoever claims your card. You already know that he is lying."),
        ),
        _("Running for sheriff on the first day:"),
        _(
            "I am the seer. I checked my neighbour, seat 4, and he is good. Tonight I will check seat 8, then seat "
            "11. If I die and seat 8 is good, he gets the badge; if he is a wolf, it goes to seat 4. Anyone who "
            "claims my card after me is a wolf. Please give me the badge."
        ),
    ),
    "witch": Primer(
        (
            _("Most witches save the first night's victim, since he may be the seer."),
            _("The player you saved is probably good, but a wolf can be attacked on purpose to earn your trust."),
            _(
                "Keep the poison until you are fairly sure, but use it the night after you claim your card: you may "
                "not see another."
            ),
        ),
        _("When the player whom you saved is under suspicion:"),
        _(
            "I am the witch. I saved seat 6 on the first night, so let us not exile him today. I still have the "
            "poison. I believe seat 3 is the seer, so I vote for seat 7. If anyone else claims my card, do not waste "
            "a vote on him: I will settle it tonight."
        ),
    ),
    "hunter": Primer(
        (
            _("Stay hidden at first. You want the wolves to attack you, because then you shoot."),
            _("If you are about to be exiled or poisoned, say who you are. A poisoned hunter cannot shoot."),
            _("Always have a target in mind. If you have no good one, you may hold your fire."),
        ),
        _("When the vote is turning against you:"),
        _(
            "I am the hunter, so take your votes off me, and witch, keep your poison. Seat 10 has attacked three "
            "players without giving a reason, and voted for the false seer. Let us exile him. If I go instead, I will"
            " shoot him."
        ),
    ),
    "idiot": Primer(
        (
            _("An exile cannot kill you, so you can afford to speak boldly and see who pushes against you."),
            _("Do not get exiled just to prove your card. It costs the good camp a day, and you your vote."),
            _("You still count as a god after showing your card, so the wolves must spend a night on you."),
        ),
        _("When the vote is turning against you:"),
        _(
            "I am the idiot. If you exile me I will show my card, and we will have wasted a day. Seats 2 and 9 both "
            "pushed for me with the same thin reason, so I think one of them is a wolf. I vote for seat 9."
        ),
    ),
    "fool": Primer(
        (
            _("Claim your card before the vote if it is going against you. An exile spent on you catches no wolf."),
            _("Once your card is shown, everyone knows that you are good. Use your turn to lead the table."),
            _("You lose your vote when you show your card, so count again how many votes the good camp has."),
        ),
        _("The day after you have shown your card:"),
        _(
            "You have seen my card, so you know that I am good. Seats 2, 9 and 12 voted for me, and seat 12 had "
            "called me good a minute before. I have no vote now, so please cast yours together, for seat 12."
        ),
    ),
    "guard": Primer(
        (
            _(
                "Many guards protect nobody on the first night. Under the usual rule, a player who is both guarded "
                "and saved dies."
            ),
            _("You cannot guard one player two nights running, so think about which night the seer needs you most."),
            _("Stay hidden, and never say whom you will guard next. The wolves would simply attack someone else."),
        ),
        _("When your claim can settle who the seer is:"),
        _(
            "I am the guard. I guarded nobody on the first night and seat 3 last night, when nobody died. The "
            "antidote was already used, so the wolves must have gone for seat 3, and I believe that he is the seer. I"
            " vote for seat 7, and I will not say whom I guard tonight."
        ),
    ),
}
