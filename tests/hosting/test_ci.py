import shutil
import sys

import pytest


@pytest.mark.parametrize(("ci", "workers", "status"), [("", "0", 0), ("true", "0", 1), ("true", "1", 1)])
def test_a_skipped_test_fails_the_run_only_in_ci(ci, workers, status, run, tmp_path, pytestconfig):
    shutil.copy(pytestconfig.rootpath / "tests/conftest.py", tmp_path)
    (tmp_path / "test_browser.py").write_text(
        "import pytest\n@pytest.mark.skip\ndef test_skipped(): pass\n", encoding="utf-8"
    )
    result = run(sys.executable, "-m", "pytest", "-n", workers, tmp_path, CI=ci)
    assert "1 skipped" in result.stdout
    assert result.returncode == status
