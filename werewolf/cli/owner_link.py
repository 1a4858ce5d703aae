"""`werewolf owner-link`: prints the secret link to the owner's page."""

import os

from django.conf import settings

from games.common.addresses import lan_addresses
from werewolf import environment
from werewolf.cli.django_setup import set_up_django
from werewolf.cli.errors import CommandError


def owner_link(port: int, public_url: str | None) -> str:
    # Django would make a new key in a wrong folder, and the link would then open nothing.
    key = environment.data_dir() / "secret-key"
    if not os.environ.get("WEREWOLF_SECRET_KEY") and not key.is_file():
        raise CommandError(f"no server has run with {key.parent}. Give the --data-dir that the server uses.")
    set_up_django(public_url)

    from games.owner import sign_in

    lines = [sign_in.link(settings.PUBLIC_URL or f"http://localhost:{port}")]
    if not settings.PUBLIC_URL:
        lines += [
            f"其他设备 / On another device: {sign_in.link(f'http://{host}:{port}')}" for host in lan_addresses()[:1]
        ]
    lines.append("请勿外传：有了它就能接管任何房间 / Keep it secret: it can take over any room")
    return "\n".join(lines)
