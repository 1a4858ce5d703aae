"""Advice for one kind of act, where its intent says too little or would lead to bad play."""

from games.coach.player import Rule
from games.engine.roles.alchemist import SNAKE
from games.engine.roles.avenger import STAB
from games.engine.roles.awakened_gargoyle import CONVERT
from games.engine.roles.awakened_hunter import PURSUE
from games.engine.roles.awakened_witch import VETO
from games.engine.roles.bai_ze import CLEANSE
from games.engine.roles.cupid import LINK
from games.engine.roles.dreamweaver import DREAM
from games.engine.roles.eclipse_maid import DEVOUR
from games.engine.roles.fox import SNIFF
from games.engine.roles.little_girl import SPOT
from games.engine.roles.magician import SWAP
from games.engine.roles.masquerader import MASK, PROBE
from games.engine.roles.nine_tailed_fox import MARK
from games.engine.roles.piper import ENCHANT
from games.engine.roles.radiant_earl import SHIELD
from games.engine.roles.sectarian import DIVIDE
from games.engine.roles.shared import CHECK, FOLLOW, GUARD, POISON, REVEAL, SHOOT, TAKE
from games.engine.roles.trickster import TRICK
from games.engine.roles.warden import BETRAY
from games.engine.roles.witch import SAVE
from games.engine.verbs import KILL, PUPPET
from games.engine.words import _

VERB_TIPS = (
    # The pack.
    Rule(
        lambda he: he.is_asked(KILL) and not he.teammates,
        _("You choose alone tonight. Pick whoever is most likely to find you out."),
    ),
    Rule(lambda he: he.is_asked(KILL) and he.now.is_solo, _("You pick first, and your teammates follow you.")),
    Rule(
        lambda he: he.is_asked(KILL) and he.now.rules["pack_decides"] == "unanimous",
        _("You must all pick the same player. Your teammates' picks show above."),
    ),
    Rule(
        lambda he: he.is_asked(KILL) and he.may_spare_teammates,
        _("Pick somebody who is not a teammate. All your picks show under the question. A tie is drawn by lot."),
    ),
    Rule(lambda he: he.is_asked(KILL), _("Only wolves can be picked tonight. Pick the one you can best spare.")),
    Rule(
        lambda he: he.is_asked(PUPPET), _("Pick whoever may have a power: it will fail, and they will never know why.")
    ),
    Rule(
        lambda he: he.is_asked(SPOT) and he.now.closes_eyes,
        _("Pick a player only if you saw them peek. Otherwise tap “Pass”."),
    ),
    Rule(lambda he: he.is_asked(SPOT), _("Pick one of the players named. A wrong guess costs nothing.")),
    Rule(lambda he: he.is_asked(CONVERT), _("Pick a strong player: from dawn they are on your side.")),
    # Choosing a card or a side.
    Rule(
        lambda he: he.is_asked(TAKE) and he.holds("wolf_hound"),
        _("The good side is easier in a first game: you need not lie."),
    ),
    Rule(
        lambda he: he.is_asked(TAKE) and he.me.prompt and he.me.prompt.barred,
        _("You must take the wolf. Then hold your card to see what it does."),
    ),
    Rule(lambda he: he.is_asked(TAKE), _("Take a card with a power if there is one. Then hold your card again.")),
    Rule(lambda he: he.is_asked(FOLLOW), _("Pick a player you find easy to read: your side may depend on them.")),
    Rule(lambda he: he.is_asked(LINK), _("Pick two who are likely to last: if one dies, so does the other.")),
    Rule(lambda he: he.is_asked(DIVIDE), _("Put those who are likely to go out early in the same half.")),
    # Saving, protecting and poisoning.
    Rule(
        lambda he: he.is_asked(SAVE) and he.holds("witch") and he.now.public.round == 1,
        _("Most witches save on night 1. You have only this one antidote."),
    ),
    Rule(lambda he: he.is_asked(SAVE), _("This is your only antidote. Use it if you think they are on your side.")),
    Rule(lambda he: he.is_asked(SNAKE), _("The snake saves only once. Use it if you think they are on your side.")),
    Rule(
        lambda he: he.is_asked(POISON) and he.holds("witch") and not he.uses_gift,
        _("This is your only poison. Unless you are fairly sure, tap “Pass”."),
    ),
    Rule(lambda he: he.is_asked(VETO), _("If that player seems to be on your side, tap “Yes” to stop the poison.")),
    Rule(
        lambda he: he.is_asked(GUARD, SHIELD) and he.is_good,
        _("Protect whoever the wolves would most like to be rid of."),
    ),
    Rule(lambda he: he.is_asked(DREAM), _("A dreamer is safe from the wolves tonight, so avoid their likely victim.")),
    Rule(lambda he: he.is_asked(CLEANSE), _("Votes can mark, so pick somebody whom a suspect has voted for, if any.")),
    # Finding out.
    Rule(
        lambda he: he.is_asked(CHECK) and he.holds("pure_white") and not he.uses_gift and he.now.public.round > 1,
        _("Your check can now kill a wolf, so pick whoever you suspect most."),
    ),
    Rule(
        lambda he: he.is_asked(CHECK) and he.holds("eclipse_maid"),
        _("You know the wolves already, so this check tells you little. Pick anyone."),
    ),
    Rule(lambda he: he.is_asked(SNIFF), _("Pick where you expect a wolf: if there is none, you lose this power.")),
    Rule(lambda he: he.is_asked(PROBE), _("Ask about somebody likely to dance: a mask works only in the dance.")),
    # Other powers of the night.
    Rule(lambda he: he.is_asked(MASK), _("Mask somebody who dances: it can save a wolf, or doom a good player.")),
    Rule(lambda he: he.is_asked(SWAP, TRICK), _("Pick one player you want to keep, and one you would rather see go.")),
    Rule(lambda he: he.is_asked(DEVOUR), _("Pick whoever may have a strong power: tonight it is yours, not theirs.")),
    Rule(lambda he: he.is_asked(MARK), _("Pick somebody who has no mark yet, and is likely to stay in.")),
    Rule(lambda he: he.is_asked(ENCHANT), _("Pick those who are likely to stay in. The others may go out anyway.")),
    Rule(
        lambda he: he.is_asked(BETRAY) and he.holds("warden"),
        _("If you both choose the same, you die. Guess their choice, and differ."),
    ),
    Rule(lambda he: he.is_asked(BETRAY), _("Trade only if you trust them: if you trade and they betray, you die.")),
    # The pauses by day.
    Rule(lambda he: he.is_asked(SHOOT), _("You really can shoot. Pick an enemy, or tap “Pass” if you are unsure.")),
    Rule(lambda he: he.is_asked(PURSUE), _("Either way you find a wolf, so pick one rather than pass.")),
    Rule(lambda he: he.is_asked(STAB), _("Pick the shadow if you think its master lives, or else an enemy.")),
    Rule(lambda he: he.is_asked(REVEAL), _("Show your card, and you stay in the game.")),
)
