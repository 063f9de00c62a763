import pytest

from moontable.hal.system.board import is_pi


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("device-tree/model", "Raspberry Pi 5 Model B Rev 1.0\0", True),
        ("device-tree/model", "Pine64 RockPro64\0", False),
        ("cpuinfo", "processor\t: 0\nRevision\t: c04170\nSerial\t: 1\n", True),
        ("cpuinfo", "Hardware\t: sun8i\nRevision\t: 0000\n", False),
        ("cpuinfo", "CPU revision\t: 3\n", False),
        ("neither", "", False),
    ],
)
def test_a_pi_is_known_by_its_model_or_revision(tmp_path, name, text, expected):
    (tmp_path / "device-tree").mkdir()
    (tmp_path / name).write_text(text)
    assert is_pi(tmp_path) is expected
