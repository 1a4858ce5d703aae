"""What the compose file would run, as plain processes on loopback, since the tests have no container engine."""

import json
import re
import shlex
import shutil

from tests.platforms.programs import need, run, serving
from tests.server import clean_environment, free_port
from tools.download import conda
from tools.download.targets import PYTHON


def composed(root, folder, **dot_env):
    """The services as Compose itself reads them, given that .env file. Reading them takes no engine."""
    need("docker-compose")
    (folder / ".env").write_text("".join(f"{name}='{value}'\n" for name, value in dot_env.items()), encoding="utf-8")
    command = ["docker-compose", "--file", root / "compose.yaml", "--env-file", folder / ".env"]
    env = clean_environment(DOCKER_HOST=f"unix://{folder}/no-engine")
    return json.loads(run(*command, "config", "--format", "json", env=env))["services"]


class Image:
    """The Dockerfile's Python, with its install command run on the files that .dockerignore lets in."""

    def __init__(self, root, folder):
        need("micromamba")
        self.dockerfile = (root / "Dockerfile").read_text()
        assert self._line("FROM ") == f"python:{PYTHON}-slim"
        self.bin = conda.create(folder / "python") / "bin"
        (source := folder / "source").mkdir()
        for name in re.findall(r"^!(.+)", (root / ".dockerignore").read_text(), re.MULTILINE):
            if (root / name).is_dir():
                shutil.copytree(root / name, source / name, ignore=shutil.ignore_patterns("__pycache__", "*.mo"))
            else:
                shutil.copy(root / name, source)
        run(self.bin / "python", *shlex.split(self._line("RUN python ").replace("/source", str(source))), cwd=folder)
        shutil.rmtree(source)

    def _line(self, start):
        [rest] = re.findall(f"^{start}(.+)", self.dockerfile, re.MULTILINE)
        return rest

    def command(self, instruction):
        program, *arguments = json.loads(self._line(f"{instruction} "))
        return [str(self.bin / program), *arguments]


def caddy(root, folder, port, app_port, environment):
    """The real Caddyfile. Its certificate is Caddy's own, since Let's Encrypt would need a real domain."""
    need("caddy")
    options = ["local_certs", "skip_install_trust", "default_bind 127.0.0.1", "auto_https disable_redirects"]
    env = clean_environment(HOME=folder, XDG_DATA_HOME=folder, XDG_CONFIG_HOME=folder, **environment)
    env |= {"UPSTREAM": f"127.0.0.1:{app_port}", "CADDY_OPTIONS": "\n".join([*options, f"http_port {free_port()}"])}
    return serving(["caddy", "run", "--config", root / "Caddyfile"], port, folder / "proxy.log", env=env)


def nginx(root, folder, port, app_port):
    """The block that the manual gives, with nginx's usual error log."""
    need("nginx")
    [location] = re.findall(r"```nginx\n(.+?)```", (root / "docs/hosting.md").read_text(encoding="utf-8"), re.DOTALL)
    paths = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    server = f"server {{ listen 127.0.0.1:{port}; {location.replace(':8000', f':{app_port}')} }}"
    main = "daemon off; master_process off; pid nginx.pid; error_log stderr; events {}"
    (folder / "nginx.conf").write_text(f"{main} http {{ {paths} {server} }}")
    return serving(["nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"], port, folder / "proxy.log")
