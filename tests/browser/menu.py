"""The way through a room's menu."""


def open_menu(device, sub_menu):
    """`sub_menu` is a panel's name: `sharing`, `settings` or `tools`."""
    device("#screen [data-panel=menu]").click()
    device(f"[data-menu] [data-panel={sub_menu}]").click()
    device(f"[data-menu={sub_menu}]").wait_for()
    return device
