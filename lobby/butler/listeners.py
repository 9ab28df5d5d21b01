"""Tell `lobby.progress` who has reached their limit of play time, and learn the features below the butler."""

from lobby.butler import play_time, subjects
from lobby.butler.manual import study
from lobby.butler.records import puzzles, today
from lobby.progress import resting

resting.LIMITS.append(play_time.past_their_limit)
subjects.teach(*today.SUBJECTS, *puzzles.SUBJECTS, *study.SUBJECTS)
