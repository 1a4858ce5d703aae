"""What can be checked in a download without running it, which for the Macs is all that is checked."""

import hashlib
import stat
import struct
from collections import Counter
from importlib.metadata import distributions
from zipfile import ZipFile

import pytest
from macholib import mach_o
from macholib.MachO import MachO
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.platforms.programs import need, run
from tools.download.targets import APPLE_CHIP, INTEL_MAC, OLDEST_MACOS, PYTHON, TARGETS

MACS = [APPLE_CHIP.name, INTEL_MAC.name]
CPU_TYPES = {"arm64": 0x0100000C, "x86_64": 0x01000007}
CODE_DIRECTORY = 0xFADE0C02
HASHES = {1: hashlib.sha1, 2: hashlib.sha256}
LONGEST_WINDOWS_PATH, ROOM_FOR_THE_USERS_FOLDER = 259, 90


@pytest.fixture(scope="module")
def unpacked(download, tmp_path_factory):
    need("unzip")  # Python's own would drop the permissions.
    folders = {}

    def folder_of(name):
        if name not in folders:
            run("unzip", "-q", download(TARGETS[name]), "-d", parent := tmp_path_factory.mktemp(name))
            [folders[name]] = parent.iterdir()
        return folders[name]

    return folder_of


def binaries(folder, target):
    """Each program and library, with its header for that Mac's processor."""
    paths = [folder / f"python/bin/python{PYTHON}", *folder.rglob("*.so"), *folder.rglob("*.dylib")]
    assert len(paths) > 40
    for path in paths:
        [header] = [each for each in MachO(path).headers if each.header.cputype == CPU_TYPES[target.machine]]
        yield path, header


def commands(header, *kinds):
    return [(command, data) for load, command, data in header.commands if load.cmd in kinds]


@pytest.mark.parametrize("name", TARGETS)
def test_its_names_survive_a_laptops_file_system(name, download):
    with ZipFile(download(TARGETS[name])) as archive:
        entries = archive.infolist()
    assert max(Counter(entry.filename.casefold() for entry in entries).values()) == 1
    assert not any(stat.S_ISLNK(entry.external_attr >> 16) for entry in entries)
    assert max(len(entry.filename) for entry in entries) <= LONGEST_WINDOWS_PATH - ROOM_FOR_THE_USERS_FOLDER


@pytest.mark.parametrize("name", TARGETS)
def test_it_holds_all_that_its_packages_need_on_that_system(name, unpacked):
    """pip judges a dependency's condition by the computer that builds, and not by the one that the zip is for."""
    target = TARGETS[name]
    system = ("win32", "Windows", "nt") if target.is_windows else ("darwin", "Darwin", "posix")
    laptop = dict(zip(("sys_platform", "platform_system", "os_name"), system, strict=True))
    laptop |= {"platform_machine": target.machine, "python_version": PYTHON, "python_full_version": f"{PYTHON}.0"}
    site = unpacked(name) / "python" / target.library / "site-packages"
    installed = {canonicalize_name(package.name): package for package in distributions(path=[str(site)])}

    unread, seen = [Requirement("werewolf")], set()
    while unread:
        wanted = unread.pop()
        package = installed[canonicalize_name(wanted.name)]
        assert package.version in wanted.specifier
        for needed in set(map(Requirement, package.requires or [])) - seen:
            if not needed.marker or any(needed.marker.evaluate(laptop | {"extra": x}) for x in ("", *wanted.extras)):
                seen.add(needed)
                unread.append(needed)
    assert "cryptography" in {requirement.name for requirement in seen}
    assert (site / "tzdata/zoneinfo/Asia/Saigon").is_file()
    assert any(site.glob("games/locale/zh_Hans/*/django.mo"))


@pytest.mark.parametrize("name", MACS)
def test_a_macs_binaries_suit_its_processor_and_the_oldest_macos(name, unpacked):
    for path, header in binaries(unpacked(name), TARGETS[name]):
        oldest = [command.minos for command, _ in commands(header, mach_o.LC_BUILD_VERSION)]
        oldest += [command.version for command, _ in commands(header, mach_o.LC_VERSION_MIN_MACOSX)]
        assert (max(oldest) >> 16, max(oldest) >> 8 & 0xFF) <= tuple(map(int, OLDEST_MACOS.split("."))), path


@pytest.mark.parametrize("name", MACS)
def test_a_macs_binaries_find_each_library_in_the_folder_or_in_macos(name, unpacked):
    for path, header in binaries(unpacked(name), TARGETS[name]):
        searched = [data.rstrip(b"\0").decode() for _, data in commands(header, mach_o.LC_RPATH)]
        folders = [path.parent / place.partition("/")[2] for place in searched if place.startswith("@loader_path")]
        for _index, _kind, library in header.walkRelocatables():
            is_bundled = any((folder / library.removeprefix("@rpath/")).is_file() for folder in folders)
            is_the_systems = library.startswith(("/usr/lib/", "/System/Library/"))
            assert is_bundled if library.startswith("@rpath/") else is_the_systems, (path, library)


def test_every_binary_for_an_apple_chip_still_matches_its_signature(unpacked):
    """macOS kills a program for that chip if one page of it differs from the hash in its signature."""
    for path, header in binaries(unpacked(APPLE_CHIP.name), APPLE_CHIP):
        code = path.read_bytes()[header.offset :]
        [(signature, _)] = commands(header, mach_o.LC_CODE_SIGNATURE)
        directory = code[code.index(CODE_DIRECTORY.to_bytes(4), signature.dataoff) :]
        first_hash, pages, end, size, kind, page_bits = struct.unpack_from(">16xI8xIIBBxB", directory)
        for page in range(pages):
            actual = HASHES[kind](code[page << page_bits : min(page + 1 << page_bits, end)]).digest()
            assert actual[:size] == directory[first_hash + page * size :][:size], path


@pytest.mark.parametrize("name", MACS)
def test_a_macs_starter_runs_the_python_beside_it_or_names_the_right_download(name, unpacked, tmp_path):
    """The real script in this computer's shell, with stand-ins for Python and for the commands of macOS."""
    folder = unpacked(name)
    python = f"python/bin/python{PYTHON}"
    assert all((folder / program).stat().st_mode & stat.S_IXUSR for program in ("Werewolf.command", python))
    home = tmp_path / "我的 下载"

    def write(program, script):
        program.parent.mkdir(parents=True, exist_ok=True)
        program.write_text(f"#!/bin/sh\n{script}\n")
        program.chmod(0o755)

    def double_click(*, is_right_mac, language):
        write(tmp_path / "bin/sysctl", f"echo {int(is_right_mac)}")
        write(tmp_path / "bin/arch", f"exit {int(not is_right_mac)}")
        write(tmp_path / "bin/defaults", f"echo '('; echo '\"{language}\"'")
        return run("sh", "-c", '"$0" || :', home / "Werewolf.command", env={"PATH": f"{tmp_path}/bin:/usr/bin:/bin"})

    write(home / "Werewolf.command", (folder / "Werewolf.command").read_text(encoding="utf-8"))
    write(home / python, 'echo "$@"')
    [other] = set(MACS) - {name}
    assert double_click(is_right_mac=True, language="en-GB").endswith("-m werewolf.cli.desktop\n")
    assert f"ends in {other}" in double_click(is_right_mac=False, language="en-GB")
    assert f"以 {other} 结尾" in double_click(is_right_mac=False, language="zh-Hans-CN")
