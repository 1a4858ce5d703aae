"""What a server has stored, read straight from its database."""

import json
from contextlib import closing
from sqlite3 import connect

from games.engine.boards import Deal
from games.engine.game import Game
from games.engine.house_rules import HouseRules
from games.engine.prompts import Command
from werewolf.environment import DATABASE_NAME


def sqlite_of(server):
    return closing(connect(server.data_dir / DATABASE_NAME, isolation_level=None, timeout=20))


def _json(value):
    return json.loads(value) if isinstance(value, str) else value


def actions(database):
    """(The key of the prompt that it answered, its command, who entered it) for every action, found by replay."""
    found = []
    matches = database.execute("SELECT id, stamp, seed, cards, spares, rules FROM games_match ORDER BY id").fetchall()
    for match, stamp, seed, cards, spares, rules in matches:
        game = Game(Deal(tuple(_json(cards)), tuple(_json(spares))), HouseRules(**_json(rules)), seed)
        query = f'SELECT command, "by" FROM games_action WHERE match_id = {match} AND number > 0 ORDER BY number'
        for stored, by in database.execute(query).fetchall():
            command = Command.load(_json(stored))
            [prompt] = [prompt for prompt in game.prompts(command.seat) if prompt.verb.key == command.verb]
            found.append((f"{stamp}.{prompt.key}", command, by))
            game.push(command)
    return found


def assert_holds(database, answers):
    """Each of these answers is stored, with the choice that was made."""
    stored = {key: command for key, command, by in actions(database) if by != "clock"}
    assert [form for form in answers if form["key"] not in stored] == []
    for form in answers:
        command = stored[form["key"]]
        option = "pass" if command.passed else command.option or ""
        assert (list(command.to), option) == (sorted(map(int, form["to"])), form["option"].removeprefix("yes")), form
