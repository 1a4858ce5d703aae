"""What the terminal says when a full disk or a damaged database stops a command."""

from games.common import faults
from werewolf import environment


def advice_for(error: BaseException) -> str:
    """Advice to print after the error, if any. The last option needs no terminal, for users of the download."""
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
        f"\n或者停止服务器，把 {environment.DATABASE_NAME} 开头的文件移出 {folder}，重新启动后在管理页恢复备份"
        f"\nOr stop the server, move the files that begin with {environment.DATABASE_NAME} out of {folder}, "
        "start again, and restore a backup on the owner's page"
    )
