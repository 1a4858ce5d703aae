"""Keeps released module paths importable after their modules have moved.

An old path gives the very same module as the new one, so its state is shared. The project itself uses only new paths.
"""

import sys
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

# A module that has been split lists its parts, and its old path then offers the names of them all.
MOVED: dict[str, str | tuple[str, ...]] = {
    "games.access": "games.state.access",
    "games.catalogue": "games.wording.board_guide",
    "games.changes": "games.live.room_transaction",
    "games.clock": "games.actions.deadlines",
    "games.consumers": "games.live.consumers",
    "games.debrief": "games.records.debrief",
    "games.glossary": "games.wording.glossary",
    "games.handovers": "games.actions.handovers",
    "games.history": "games.state.action_log",
    "games.keys": "games.state.prompt_keys",
    "games.limits": "games.network.limits",
    "games.lobby": "games.actions.lobby",
    "games.narration": "games.wording.narration",
    "games.play": "games.actions.play",
    "games.presence": "games.live.presence",
    "games.push": "games.live.push",
    "games.routing": "games.live.routing",
    "games.rows": "games.state.plain_sql",
    "games.running": "games.state.live_games",
    "games.scene": "games.state.loaded_room",
    "games.scores": "games.records.scores",
    "games.screens.between": ("games.screens.lobby", "games.screens.result"),
    "games.setup_form": "games.forms.setup",
    "games.ticker": "games.live.background_jobs",
    "games.timers": "games.actions.step_lengths",
    "games.undoing": "games.records.undo_steps",
    "werewolf.addresses": "games.network.addresses",
    "werewolf.assets": "werewolf.server.assets",
    "werewolf.backup": "werewolf.cli.backup",
    "werewolf.body_limit": "werewolf.server.body_limit",
    "werewolf.handler": "werewolf.server.handler",
    "werewolf.health": "werewolf.server.health",
    "werewolf.layers": "werewolf.server.channel_layer",
    "werewolf.lean_consumer": "games.live.lean_consumer",
    "werewolf.logs": "werewolf.server.logs",
    "werewolf.middleware": "werewolf.server.middleware",
    "werewolf.outage": "games.network.redis_outage",
    "werewolf.replay": "werewolf.cli.replay",
    "werewolf.serve": "werewolf.cli.serve",
    "werewolf.single_process": "werewolf.server.single_process",
    "werewolf.sockets": "werewolf.server.sockets",
}


class MovedModules(MetaPathFinder, Loader):
    def find_spec(self, fullname: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(fullname, self) if fullname in MOVED else None

    def exec_module(self, module: ModuleType) -> None:
        new = MOVED[module.__name__]
        if isinstance(new, str):
            # An import returns whatever `sys.modules` holds once the module has run.
            sys.modules[module.__name__] = import_module(new)
            return
        for part in map(import_module, new):
            vars(module).update({name: value for name, value in vars(part).items() if not name.startswith("__")})


# First in line, so that a stale file left by an upgrade cannot answer for an old path.
sys.meta_path.insert(0, MovedModules())
