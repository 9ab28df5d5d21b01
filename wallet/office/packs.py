"""The pages of the packs that the shop sells. A pack is taken off sale, never deleted."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.models import Role
from bowang.core import money
from bowang.core.models import Policy
from bowang.office import sidebar
from bowang.office.access import FINANCE
from bowang.office.base import EditableAdmin
from bowang.office.fields import LineField, WholeField
from wallet.models import Pack
from wallet.office.fields import MoneyField
from wallet.providers.registry import PROVIDERS
from wallet.recharge import offers


class PackForm(forms.ModelForm[Pack]):
    name = LineField(label=_("Name"), max_length=32)
    beans = WholeField(label=_("Beans"), min_value=1)
    price = MoneyField(label=_("Price"), help_text=_("Enter an amount such as 30 or 29.90."))

    class Meta:
        model = Pack
        fields = ["name", "beans", "price", "currency", "on_sale"]
        help_texts = {"currency": _("Only packs in the hall's currency are shown in the shop.")}

    def clean_price(self) -> int:
        if not (price := self.cleaned_data["price"]):
            raise forms.ValidationError(_("Enter an amount such as 30 or 29.90."))
        return int(price)

    def clean(self) -> dict[str, Any] | None:
        given = self.cleaned_data
        is_offered = given.get("on_sale") and given.get("price") and given.get("currency")
        if is_offered and (fault := offers.why_nobody_can_buy(given["price"], given["currency"])):
            self.add_error("price", fault)
        return super().clean()


@admin.register(Pack)
class PackAdmin(EditableAdmin):
    # Whoever could both price a pack and approve its orders could mint beans at will.
    readers = (Role.FINANCE,)
    form = PackForm
    purpose = _("What the shop sells. Players see packs once a way to pay is open.")
    list_display = ["name", "beans_shown", "price_shown", "on_sale"]
    list_after_template = "office/wallet/channels.html"

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> Any:
        currency = Policy.current().currency
        channels = [(each, each.is_open(currency)) for each in PROVIDERS.values() if each.sells_packs]
        return super().changelist_view(request, {"channels": channels})

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if obj.on_sale and (fault := offers.why_some_cannot(obj.price, obj.currency)):
            messages.warning(request, fault)

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        return {"currency": Policy.current().currency}

    @admin.display(description=_("Beans"), ordering="beans")
    def beans_shown(self, pack: Pack) -> str:
        return f"{pack.beans:,}"

    @admin.display(description=_("Price"), ordering="price")
    def price_shown(self, pack: Pack) -> str:
        return money.shown(pack.price, pack.currency)


sidebar.FINANCE.add(50, sidebar.Link(_("packs"), "wallet_pack_changelist", FINANCE))
