from accounts.models.friends import Block as Block
from accounts.models.friends import Connection as Connection
from accounts.models.friends import DirectMessage as DirectMessage
from accounts.models.friends import Friendship as Friendship
from accounts.models.users import Avatar as Avatar
from accounts.models.users import Role as Role
from accounts.models.users import User as User
