"""The hall settings' sections for the public address and for an Android package."""

import re
from collections.abc import Callable
from functools import partial

from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from bowang.core import text
from bowang.core.http import public_address
from bowang.core.models import Policy
from bowang.office.hall_settings import SECTIONS, PolicyForm, Section

_PACKAGE = re.compile(r"[A-Za-z]\w*(\.[A-Za-z]\w*)+", re.ASCII)
_MOST_FINGERPRINTS = 10


def _package(typed: str) -> str:
    """Android tells capitals from small letters here, so they are kept."""
    if (name := "".join(text.narrow(typed).split())) and not _PACKAGE.fullmatch(name):
        raise ValidationError(_("A package name is words joined by dots, such as com.example.hall."))
    return name


def _fingerprints(typed: str) -> str:
    """One on each line, in the only form that Android reads: capitals, in pairs, with colons."""
    # keytool prints a label before each.
    parts = re.split(r"sha-?256|[,;]", text.folded(" ".join(typed.split())))
    runs = [re.sub(r"[\s:-]", "", part) for part in parts]
    found = dict.fromkeys(each for run in runs for each in re.findall(".{64}", run))
    if not all(re.fullmatch("([0-9a-f]{64})*", run) for run in runs) or len(found) > _MOST_FINGERPRINTS:
        raise ValidationError(_("Give up to 10 fingerprints. Each is 32 pairs, such as 14:6D:E9:…"))
    return "\n".join(bytes.fromhex(each).hex(":").upper() for each in found)


def _tidy(form: PolicyForm, name: str, clean: Callable[[str], str]) -> None:
    if name in form.cleaned_data:
        try:
            form.cleaned_data[name] = clean(form.cleaned_data[name])
        except ValidationError as error:
            form.add_error(name, error)


def _check_android(form: PolicyForm) -> None:
    cleaners = {"android_package": _package, "android_fingerprints": _fingerprints}
    for name, clean in cleaners.items():
        _tidy(form, name, clean)
    empty = [name for name in cleaners if form.cleaned_data.get(name) == ""]
    if len(empty) == 1:
        form.add_error(empty[0], _("Android needs both the package name and a fingerprint."))


def _use_address(request: HttpRequest, policy: Policy) -> None:
    transaction.on_commit(partial(public_address.use, policy.public_address))


SECTIONS.add(
    80,
    Section(
        gettext_lazy("Members at home"),
        ["public_address"],
        gettext_lazy(
            "With an address here, the hall believes a proxy or a tunnel on this computer, and puts the "
            "address in its links. Save it, and then open Address check."
        ),
        check=lambda form: _tidy(form, "public_address", public_address.cleaned),
        after_saving=_use_address,
    ),
)
SECTIONS.add(
    90,
    Section(
        gettext_lazy("Android package"),
        ["android_package", "android_fingerprints"],
        gettext_lazy(
            "Only if you have wrapped the hall as an Android package. Players can install it without one."
        ),
        check=_check_android,
    ),
)
