"""The accounts' models."""

from accounts.models.carrying import CarryLink as CarryLink
from accounts.models.friends import Block as Block
from accounts.models.friends import Connection as Connection
from accounts.models.friends import DirectMessage as DirectMessage
from accounts.models.friends import Friendship as Friendship
from accounts.models.records import Renaming as Renaming
from accounts.models.records import SignIn as SignIn
from accounts.models.records import StaffNote as StaffNote
from accounts.models.unsaved import UnsavedSecret as UnsavedSecret
from accounts.models.users import BOT_MARK as BOT_MARK
from accounts.models.users import Avatar as Avatar
from accounts.models.users import Role as Role
from accounts.models.users import User as User
