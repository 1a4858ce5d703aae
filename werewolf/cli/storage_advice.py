"""What the terminal says when a full disk or a damaged database stops a command."""

from games.common import faults
from werewolf import environment


def advice_for(error: BaseException) -> str:
    """Advice to print after the error, if any."""
    fault, folder = faults.cause_of(error), environment.data_dir()
    if fault is None:
        return ""
    if fault is not faults.DAMAGED:
        return (
            "\n磁盘已满或无法写入，请腾出空间后重试 / The disk is full or cannot be written to. Make room and try again"
        )
    return (
        f"\n数据库已损坏，备份在 / The database is damaged. Backups are in: {folder / 'backups'}"
        "\n恢复其中一个 / Restore one: werewolf restore FILE"
        f"\n没有备份就停止服务器，把 {environment.DATABASE_NAME} 开头的文件移出 {folder}，从头开始"
        f"\nWith no backup, stop the server and move the files that begin with {environment.DATABASE_NAME} "
        f"out of {folder}, to start afresh"
    )
