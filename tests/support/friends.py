"""Signed-in players, for tests of what they do together."""

from django.test import Client

from accounts import friends


def make_friends(first, *others):
    for other in others:
        friends.befriend(user=other, other=first)
        friends.befriend(user=first, other=other)


class Caller:
    def __init__(self, user, nickname=None):
        self.user, self.id, self.client = user, user.pk, Client()
        if nickname:
            self.change(nickname=nickname)
        self.client.force_login(user)

    def change(self, **fields):
        vars(self.user).update(fields)
        self.user.save()

    def call(self, method, path, **body):
        send = getattr(self.client, method.lower())
        return send(
            f"/api/v1/{path}", body, **({} if method == "GET" else {"content_type": "application/json"})
        )

    def ok(self, method, path, **body):
        reply = self.call(method, path, **body)
        assert reply.status_code < 300, reply.content
        return reply.json() if reply.content else None

    def refused(self, method, path, **body):
        reply = self.call(method, path, **body)
        assert 400 <= reply.status_code < 500, reply.content
        return reply.json()["error"]["code"]

    def rows(self, path, **query):
        return self.ok("GET", path, **query)["results"]
