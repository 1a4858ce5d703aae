"""No test goes unrun unnoticed, and `make test` needs only Python."""

import shutil
import sys

import pytest

from tests import programs


@pytest.mark.parametrize("workers", ["0", "1"])
@pytest.mark.slow
def test_a_skipped_test_fails_the_run(workers, run, tmp_path, pytestconfig):
    shutil.copy(pytestconfig.rootpath / "tests/conftest.py", tmp_path)
    (tmp_path / "test_it.py").write_text("import pytest\n@pytest.mark.skip\ndef test_it(): pass\n", encoding="utf-8")
    # In the shared temporary folder, pytest would end by deleting what earlier runs left, however much that is.
    options = ["-n", workers, "--basetemp", tmp_path / "temporary"]
    result = run(sys.executable, "-m", "pytest", *options, tmp_path, DJANGO_SETTINGS_MODULE="tests.settings")
    assert "1 skipped" in result.stdout
    assert result.returncode == 1


def test_a_test_that_is_not_marked_cannot_use_another_program():
    with pytest.raises(AssertionError, match="needs_programs"):
        programs.find(sys.executable)


@pytest.mark.needs_programs
def test_a_missing_program_fails_and_names_the_command_to_run():
    with pytest.raises(pytest.fail.Exception, match="make test-all"):
        programs.find("no-such-program")
