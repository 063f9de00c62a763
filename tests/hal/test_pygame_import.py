import subprocess
import sys

import pytest


@pytest.mark.parametrize("driver", ["screen.touchscreen", "audio.speaker"])
def test_a_driver_loads_no_numpy_and_leaves_it_for_whoever_wants_it(driver):
    script = f"import sys, moontable.hal.{driver}; print('numpy' in sys.modules); import numpy"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"
