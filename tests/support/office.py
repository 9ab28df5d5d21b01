"""Staff for tests against a real hall, who come in by the same pages as anybody."""

import base64
import secrets
import time

from cryptography.hazmat.primitives.hashes import SHA1
from cryptography.hazmat.primitives.twofactor.totp import TOTP

SECRET = "JBSWY3DPEHPK3PXPJBSWY3DPEHPK3PXP"
PASSWORD = "a long staff password"

_HIRE = """
from allauth.mfa.totp.internal.auth import TOTP
from accounts import services, staffing
user = services.create_guest(address="127.0.0.1")
services.register(user=user, username={username!r}, password={password!r})
staffing.give_role(user, {role!r})
TOTP.activate(user, {secret!r})
"""


def app_code(secret=SECRET, seconds_ahead=0):
    """What an authenticator app shows, worked out without the library that checks it."""
    app = TOTP(base64.b32decode(secret.replace(" ", "")), 6, SHA1(), 30)
    return app.generate(time.time() + seconds_ahead).decode()


def hire(hall, role="admin"):
    """Returns the new member of staff's username."""
    username = f"{role}-{secrets.token_hex(3)}"
    hired = hall.run(
        "shell", "-c", _HIRE.format(username=username, password=PASSWORD, role=role, secret=SECRET)
    )
    assert hired.returncode == 0, hired.stderr
    return username


def enter_office(page, hall, role="admin"):
    """Hires somebody new, and leaves the browser's page on the back-office's opening page."""
    username = hire(hall, role)
    page.goto("/account/sign-in/?next=/admin/")
    page.fill("[name=login]", username)
    page.fill("[name=password]", PASSWORD)
    page.press("[name=password]", "Enter")
    page.fill("[name=code]", app_code())
    page.press("[name=code]", "Enter")
    page.wait_for_selector("#nav-sidebar", state="attached")
    return username
