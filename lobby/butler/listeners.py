"""Tell `lobby.progress` who has reached their own limit of play time."""

from lobby.butler import play_time
from lobby.progress import resting

resting.LIMITS.append(play_time.past_their_limit)
