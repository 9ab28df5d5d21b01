"""End a subscription with its session."""

from bowang.core import hooks
from lobby.push import subscriptions

hooks.session_ended.connect(subscriptions.follow_session)
