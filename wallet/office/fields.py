"""The field for money in the back-office's forms."""

from unfold.widgets import UnfoldAdminTextInputWidget

import wallet.forms


class MoneyField(wallet.forms.MoneyField):
    widget = UnfoldAdminTextInputWidget
