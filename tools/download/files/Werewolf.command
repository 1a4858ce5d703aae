#!/bin/sh
# Starts Werewolf with the Python in the folder beside this file.
cd "$(dirname "$0")" || exit 1

refuse() {
    if defaults read -g AppleLanguages 2>/dev/null | sed -n 2p | grep -q zh; then echo "$2"; else echo "$1"; fi
    exit 1
}

[ -d python ] || refuse \
    "Keep this file in the folder that it came in." \
    "请把这个文件留在解压出来的文件夹里。"
[ @MACHINE@ = x86_64 ] || [ "$(sysctl -n hw.optional.arm64 2>/dev/null)" = 1 ] || refuse \
    "This Mac has an Intel processor. Use the download whose name ends in mac-intel." \
    "这台 Mac 用的是 Intel 处理器，请改用名字以 mac-intel 结尾的压缩包。"
[ @MACHINE@ = arm64 ] || arch -x86_64 /usr/bin/true 2>/dev/null || refuse \
    "This Mac has an Apple chip. Use the download whose name ends in mac-apple-chip." \
    "这台 Mac 用的是 Apple 芯片，请改用名字以 mac-apple-chip 结尾的压缩包。"

# macOS marks every downloaded file, and would ask about each of Python's libraries as it has just asked about this one.
xattr -dr com.apple.quarantine python 2>/dev/null

exec python/bin/python@PYTHON@ -I -X utf8 -m werewolf.cli.desktop
