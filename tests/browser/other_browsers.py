"""Firefox and WebKit, driven by Selenium. Each skips its tests if it is not installed."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver

_FIREFOX_STAYS_HOME = {
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "extensions.systemAddon.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}


def _programs(names, remedy):
    if missing := [name for name in names if not shutil.which(name)]:
        pytest.skip(f"{' and '.join(missing)} must be on PATH: {remedy}")
    return [shutil.which(name) for name in names]


@contextmanager
def firefox():
    program, driver = _programs(["firefox", "geckodriver"], "`make firefox` gets both")
    options = webdriver.FirefoxOptions()
    # conda-forge's `firefox` is a script, and geckodriver wants the program itself.
    packaged = Path(program).parent / "FirefoxApp/firefox"
    options.binary_location = str(packaged) if packaged.is_file() else program
    options.add_argument("-headless")
    for name, value in _FIREFOX_STAYS_HOME.items():
        options.set_preference(name, value)
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as browser:
        yield browser


@contextmanager
def webkit():
    """WebKitGTK cannot run without a screen, so it is given a virtual one."""
    remedy = "Debian has them in webkit2gtk-driver and xvfb"
    driver, screen = _programs(["WebKitWebDriver", "Xvfb"], remedy)
    command = [screen, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as display:
        try:
            env = os.environ | {"DISPLAY": f":{display.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(driver, env=env)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
                yield browser
        finally:
            display.terminate()
