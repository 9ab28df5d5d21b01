from lobby.models.announcements import Announcement as Announcement
from lobby.models.invitations import Invitation as Invitation
from lobby.models.matching import Ticket as Ticket
from lobby.models.reports import Report as Report
from lobby.models.rooms import Room as Room
from lobby.models.standings import Standing as Standing
from lobby.models.standings import UncountedHand as UncountedHand
