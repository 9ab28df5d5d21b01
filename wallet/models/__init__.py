"""The wallet's models, gathered for Django and for importers."""

from wallet.models.adjustments import Adjustment as Adjustment
from wallet.models.bills import BillDay as BillDay
from wallet.models.bills import Mismatch as Mismatch
from wallet.models.bills import Sighting as Sighting
from wallet.models.codes import Code as Code
from wallet.models.codes import CodeBatch as CodeBatch
from wallet.models.ledger import Account as Account
from wallet.models.ledger import Cause as Cause
from wallet.models.ledger import Entry as Entry
from wallet.models.ledger import Grant as Grant
from wallet.models.ledger import Transfer as Transfer
from wallet.models.orders import Notice as Notice
from wallet.models.orders import Order as Order
from wallet.models.orders import Pack as Pack
from wallet.models.orders import Refund as Refund
from wallet.models.payers import OwnLimit as OwnLimit
from wallet.models.payers import Payer as Payer
