from django.test import Client

from accounts import services


class Caller:
    """A client of the API with a user's token, a given token, or none."""

    def __init__(self, user=None, token=None):
        token = services.issue_token(user=user) if user else token
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        self.client = Client(headers=headers, enforce_csrf_checks=True)

    def __call__(self, method, path, /, **body):
        url = path if path.startswith("http") else f"/api/v1/{path}"
        self.reply = getattr(self.client, method)(url, body or None, content_type="application/json")
        return self.reply.json() if self.reply.content else None

    def refused(self, *request, **body):
        error = self(*request, **body)["error"]
        assert error["message"]
        return self.reply.status_code, error["code"]


def browser_of(user):
    client = Client()
    client.force_login(user)
    return client
