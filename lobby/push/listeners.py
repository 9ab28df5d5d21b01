"""End a subscription with its session, and teach the butler."""

from bowang.core import hooks
from lobby.butler import subjects
from lobby.push import butler, subscriptions

hooks.session_ended.connect(subscriptions.follow_session)
subjects.teach(butler.SUBJECT)
