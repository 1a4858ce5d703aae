"""What the preview of a pasted list proposes. The lists and their right names are model-labelled."""

import random
from collections import Counter

import pytest

from games.clubs.pasted_list import proposed
from games.clubs.pasted_names import EVERY_COLUMN, read

THREE = ["张三", "李四", "王五"]
LISTS_OF_THREE = [
    "张三\n李四\n王五",
    "\ufeff张三\r\n\r\n  李四 \r\n王五\u200b\r\n",
    "张三\r李四\r王五",
    "张三、李四，王五。",
    "张三；李四;王五,",
    "张三\t李四\t王五",
    "张三 李四\u3000王五",
    "张三/李四/王五",
    "张三、李四\n王五",
    "@张三\u2005@李四\u2005@王五",
    '"张三","李四","王五"',
    "- 张三\n• 李四\n* 王五",
    "名单：张三、李四、王五",
    "今晚名单：\n张三\n李四\n王五",
    "姓名\n张三\n李四\n王五",
    "张三（晚到）\n李四\n王五",
    "张三，晚点到\n李四\n王五",
    "张三。李四。王五。",
    "张三\n李四\n张三\n王五",
    "#接龙\n周六狼人杀 19:00\n例 小明\n\n1. 张三\n2. 李四 +1\n3. 王五\n4. ",
    "#接龙\n1.3周六狼人杀\n1. 张三\n2. 李四\n3. 王五",
    "12.26 狼人杀\n19:00 开始\n1、张三\n2、李四\n3、王五",
    "1. 张三 晚到半小时\n2. 李四（带一人）\n3. 王五：新手",
    "1. 张三,晚到\n2. 李四,早走\n3. 王五,新手",
    "1. 张三 13800000000\n2. 李四 139\n3. 王五",
    "A桌\n1. 张三\n2. 李四\nB桌\n1. 王五",
    "13. 张三\n15. 李四\n15. 王五",
    "１．张三\n２．李四\n３．王五",
    "1.张三 2.李四 3.王五",
    "1.张三，2.李四，3.王五",
    "1、张三 2、李四 3、王五",
    "1 张三\n2 李四\n3 王五",
    "1号 张三\n2号：李四\n3号 王五",
    "1号张三\n2号李四\n3号王五",
    "1-张三\n2-李四\n3-王五",
    "1：张三\n2：李四\n3：王五",
    "1️⃣张三\n2️⃣李四\n3️⃣王五",
    "(1) 张三\n（2）李四\n3) 王五",
    "[1] 张三\n【2】李四\n3。王五",
    "①张三 ②李四 ③王五",
    "1.\t张三\n2.\t李四\n3.\t王五",
    "序号\t姓名\t电话\n1\t张三\t13800000000\n2\t李四\t139-0000-0000\n3\t王五\t",
    "姓名,电话\n张三,13800000000\n李四,13900000000\n王五,",
    "序号,姓名\n1,张三\n2,李四\n3,王五",
    "1,张三\n2,李四\n3,王五",
    "1,男,张三\n2,女,李四\n3,男,王五",
    "姓名,备注\n张三,1.新人 2.晚到\n李四,\n王五,",
    "张三;1,5\n李四;2,5\n王五;0,5",
    "序号,姓名\n1.0,张三\n2.0,李四\n3.0,王五",
    "#,姓名\n1,张三\n2,李四\n3,王五",
    "姓名\t性别\n张三\t男\n李四\t女\n王五\t男",
    "男\t张三\n女\t李四\n男\t王五",
    "张三，男\n李四，女\n王五，男",
    "sep=;\nNr;Full name;Points\n1;张三;1,5\n2;李四;2,5\n3;王五;0",
    '\ufeff备注,Name\r\n"新人,\r\n晚到",张三\r\n,李四\r\n老玩家,王五\r\n',
    "姓名 电话\n张三 138\n李四 139\n王五 137",
]
OTHER_LISTS = {
    "会员名单\t\t\n序号\t微信昵称\t性别\n1\t张三\t男\n2\t李四\t女": ["张三", "李四"],
    "#接龙\n12.30周三狼人杀\n1. 张三，晚点到\n2. 。\n3.77": ["张三", "。", "77"],
    'Name,Points\n"Lee, Ann",3\nBob,1': ["Lee, Ann", "Bob"],
    "Christopher Alan Robertson\nBob": ["Christopher Alan Robertson", "Bob"],
    "Mary Ann\nBo": ["Mary Ann", "Bo"],
    "Mary Ann Lee, Bo": ["Mary Ann Lee", "Bo"],
    "3哥\n007\n7姐\n3号选手": ["3哥", "007", "7姐", "3号选手"],
    "1. 007\n2. 3哥\n3. 🐺\n4. 🐺 孙七\n5. (^_^)\n6. -": ["007", "3哥", "🐺", "🐺 孙七", "(^_^)", "-"],
    "007、张三、77、李四": ["007", "张三", "77", "李四"],
    "1.Tom88 2.李四 3.王五": ["Tom88", "李四", "王五"],
    "-小狼-\n*星星*\n/": ["-小狼-", "*星星*", "/"],
    "Ann\nANN\nＡｎｎ": ["Ann"],
    "头号玩家\t3\n李四\t1": ["头号玩家", "李四"],
    "姓名,积分\n张三,3": ["张三"],
    "": [],
}
LISTS = dict.fromkeys(LISTS_OF_THREE, THREE) | OTHER_LISTS
# The preview proposes these wrongly, and she has to tick or mend.
LISTS_TO_MEND = [
    "张\u3000三\n李 四\n王五",
    "1.张三2.李四3.王五",
    "1张三\n2李四\n3王五",
    "一、张三\n二、李四\n三、王五",
    "#接龙\n张三，晚到\n李四，早走\n王五",
    "周五局\n\n\t玩家\t积分\n\t张三\t3\n\t\t\n\t李四\t1\n\t王五\t0",
    "ID\t积分\n张三\t3\n李四\t1\n王五\t0",
    "张\u3000三\t138\n李\u3000四\t139\n王\u3000五\t137",
    '"Lee, Ann"\nBob',
    "1. Mary Ann, late\n2. Jean-Luc\n3. O'Neil +1",
    "张三 Tom 李四\n王五",
    "张三,李四,王五\n赵六,孙七,周八",
]


def ticked(pasted, column=None):
    rows = proposed(read(pasted, column).entries, set())
    return [piece.text for row in rows for piece in row.pieces if piece.is_ticked]


def letters_missing(pasted, column=None):
    shown = "".join(text for entry in read(pasted, column).entries for text in (*entry.pieces, entry.rest))
    return Counter(letter for letter in pasted if letter.isalnum() or letter == "🐺") - Counter(shown)


@pytest.mark.parametrize("pasted", LISTS)
def test_the_names_are_ticked_and_everything_else_is_shown(pasted):
    assert ticked(pasted) == LISTS[pasted]
    assert not letters_missing(pasted)


@pytest.mark.parametrize("pasted", LISTS_TO_MEND)
def test_a_list_that_is_proposed_wrongly_is_still_shown_whole(pasted):
    assert not letters_missing(pasted)


def test_no_jumble_loses_a_letter_whichever_column_is_picked():
    parts = [*'\n\n\n\t\t,,;，、。:" @(-①🐺', "张三", "李", "Ann", "姓名", "1.", "2.", "2", "3号", "12.30", "\r\n"]
    draw = random.Random(1)
    for _paste in range(2000):
        pasted = "".join(draw.choices(parts, k=draw.randrange(25)))
        assert not letters_missing(pasted, draw.choice([None, EVERY_COLUMN, 0, 1, 2])), pasted


def test_the_rest_of_an_entry_stays_beside_its_name():
    entries = read("#接龙\n1. 张三、李四 晚到\n王五").entries
    assert entries == [(["#接龙"], False, ""), (["张三", "李四", "晚到"], True, "1."), (["王五"], False, "")]


def test_a_table_offers_each_column_that_holds_anything():
    table = "会员名单\t\t\n序号\t\t昵称\t真名\n1\t\t小狼\t张三\n2\t\t阿四"
    assert read(table).columns == {0: "序号", 2: "昵称", 3: "真名"}
    assert [ticked(table, column) for column in (None, 3, 9)] == [["小狼", "阿四"], ["张三"], ["小狼", "阿四"]]
    assert ticked("张三,李四\n王五,", EVERY_COLUMN) == THREE
