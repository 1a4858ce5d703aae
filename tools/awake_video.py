"""Makes the videos in static/room/ that keep a screen awake on plain http. It needs ffmpeg on the `PATH`.

    python -m tools.awake_video

Each is black, and has a silent sound track, without which Safari and Firefox let the screen sleep.
"""

import subprocess
from pathlib import Path

FOLDER = Path(__file__).resolve().parent.parent / "static" / "room"
SECONDS = 6  # static/room/awake.js rewinds at half of this.
SOURCES = "-f lavfi -i color=black:size=64x64:rate=1 -f lavfi -i anullsrc=channel_layout=mono:sample_rate=8000"
CODECS = {
    "awake.mp4": "-c:v libx264 -profile:v baseline -bsf:v filter_units=remove_types=6 -c:a aac -movflags +faststart",
    "awake.webm": "-c:v libvpx -c:a libopus -b:a 6k -frame_duration 60",  # For a browser built without H.264.
}


def main() -> None:
    for name, codecs in CODECS.items():
        options = f"-v error -y {SOURCES} -t {SECONDS} -pix_fmt yuv420p {codecs} -fflags +bitexact -flags +bitexact"
        subprocess.run(["ffmpeg", *options.split(), str(FOLDER / name)], check=True)


if __name__ == "__main__":
    main()
