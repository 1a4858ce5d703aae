"""Records the phrases that are new or have changed, checks them, and prints the recognition rates."""

import argparse
import logging
import os
from pathlib import Path

import django
import platformdirs
from django.conf import settings
from django.utils import translation


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
    django.setup()
    # These import Django models, so they must follow `django.setup()`.
    from tools.voice import spoken_lines
    from tools.voice.checks import Checker
    from tools.voice.english import Piper
    from tools.voice.kokoro import Kokoro
    from tools.voice.library import Library

    speakers = {speaker.language: speaker for speaker in (Kokoro, Piper)}
    languages = [code for code, _name in settings.LANGUAGES]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", choices=languages, help="only this one")
    parser.add_argument("--threads", type=int, default=os.cpu_count() or 1)
    parser.add_argument("--cache", type=Path, default=platformdirs.user_cache_path("werewolf-voice"))
    options = parser.parse_args()
    options.cache.mkdir(parents=True, exist_ok=True)
    logging.disable(logging.WARNING)  # The models' libraries report every call.

    for language in [options.language] if options.language else languages:
        with translation.override(language):
            lines = spoken_lines.every_line()
        texts = dict.fromkeys(text for line in lines for text, _pause in line)
        library = Library(speakers[language](options.cache, options.threads))
        for text in texts:
            library.record(text, library.take(text))
        checker = Checker(library, lines)
        checker.run()
        library.keep_only(texts)
        size = sum(file.stat().st_size for file in library.folder.iterdir())
        print(f"{language}: {len(texts)} clips, {size / 1e6:.2f} MB", *checker.report(), sep="\n  ", flush=True)


if __name__ == "__main__":
    main()
