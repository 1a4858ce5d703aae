import pytest

from games.clubs.pasted_names import read

THREE = ["张三", "李四", "王五"]


@pytest.mark.parametrize(
    "pasted",
    [
        "张三\n李四\n王五",
        "\ufeff张三\r\n\r\n  李四 \r\n王五\u200b\r\n",
        "张三\r李四\r王五",
        "张三、李四，王五。",
        "张三；李四;王五,",
        "张三\t李四\t王五",
        "张三 李四\u3000王五",
        "张　三\n李 四\n王五",
        "@张三\u2005@李四\u2005@王五",
        '"张三","李四","王五"',
        "- 张三\n• 李四\n* 王五",
        "名单：张三、李四、王五",
        "#接龙\n周六狼人杀 19:00\n例 小明\n\n1. 张三\n2. 李四 +1\n3. 王五\n4. ",
        "12.26 狼人杀\n19:00 开始\n1、张三\n2、李四\n3、王五",
        "１．张三\n２．李四\n３．王五",
        "1.张三 2.李四 3.王五",
        "1.张三，2.李四，3.王五",
        "1张三\n2李四\n3王五",
        "1号 张三\n2号：李四\n3号 王五",
        "(1) 张三\n（2）李四\n3) 王五",
        "①张三 ②李四 ③王五",
        "一、张三\n二、李四\n三、王五",
        "1. 张三、李四\n2. 王五",
        "序号\t姓名\t电话\n1\t张三\t13800000000\n2\t李四\t139-0000-0000\n3\t王五\t",
        "姓名,电话\n张三,13800000000\n李四,13900000000\n王五,",
        "姓名\t性别\n张三\t男\n李四\t女\n王五\t男",
        '\ufeff备注,Name\r\n"新人,晚到",张三\r\n,李四\r\n老玩家,王五\r\n',
        "张\u3000三\t138\n李\u3000四\t139\n王\u3000五\t137",
        "1号张三\n2号李四\n3号王五",
        "1-张三\n2-李四\n3-王五",
        "1️⃣张三\n2️⃣李四\n3️⃣王五",
        "1.张三2.李四3.王五",
        "张三。李四。王五。",
        "张三\n李四\n张三\n王五",
    ],
)
def test_a_list_is_read_however_it_was_typed(pasted):
    assert read(pasted).names == THREE


@pytest.mark.parametrize(
    ("pasted", "names"),
    [
        ("Mary Ann\nBo", ["Mary Ann", "Bo"]),
        ("Mary Ann Lee, Bo", ["Mary Ann Lee", "Bo"]),
        ("Mary Ann", ["Mary Ann"]),
        ("Ann Bo Cy", ["Ann", "Bo", "Cy"]),
        ("张三 Tom 李四\n王五", ["张三", "Tom", "李四", "王五"]),
        ("3哥\n007\n7姐\n3号选手", ["3哥", "007", "7姐", "3号选手"]),
        ("1. 007\n2. 3哥\n3. 🐺", ["007", "3哥", "🐺"]),
        ("007、张三、李四", ["007", "张三", "李四"]),
        ("甲 乙 丙 丁", ["甲", "乙", "丙", "丁"]),
        ("1.Tom88 2.李四 3.王五", ["Tom88", "李四", "王五"]),
        ("", []),
        ("Ann\nANN\nＡｎｎ", ["Ann"]),
    ],
)
def test_what_only_looks_like_a_separator_or_a_number_is_kept(pasted, names):
    assert read(pasted).names == names


def test_whatever_is_not_taken_or_is_in_doubt_is_reported():
    reading = read(f"#接龙\n1. 张三\n2. 李四 晚到\n3. 张三\n4. {'长' * 21}\n王五")

    assert reading.names == ["张三", "李四 晚到"]
    assert reading.doubtful == ["李四 晚到"]
    assert (reading.repeated, reading.too_long, reading.skipped) == (["张三"], ["长" * 21], ["#接龙", "王五"])
