from lobby.models.invitations import Invitation as Invitation
from lobby.models.matching import Ticket as Ticket
from lobby.models.rooms import Room as Room
