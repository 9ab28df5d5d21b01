"""The forms for registering and for changing an account, shared by the pages and the API."""

import re
from typing import Any

from allauth.account.forms import LoginForm
from django import forms
from django.contrib.auth.password_validation import validate_password
from django.utils.translation import gettext_lazy as _

from accounts import passwords, services
from accounts.models import Avatar, User
from bowang.core import text


class UsernameField(forms.CharField):
    def __init__(self, **kwargs: Any) -> None:
        widget = forms.TextInput(
            {"autocomplete": "username", "autocapitalize": "none", "spellcheck": "false"}
        )
        super().__init__(label=_("Username"), max_length=30, widget=widget, **kwargs)

    def to_python(self, value: Any) -> str:
        return text.folded(super().to_python(value) or "")


class PasswordField(forms.CharField):
    def __init__(self, label: Any, *, new: bool) -> None:
        super().__init__(
            label=label,
            max_length=128,
            strip=False,
            validators=[validate_password] if new else [],
            help_text=_("At least 8 characters.") if new else "",
            widget=forms.PasswordInput({"autocomplete": "new-password" if new else "current-password"}),
        )


class NicknameField(forms.CharField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(label=_("Nickname"), max_length=16, **kwargs)

    def to_python(self, value: Any) -> str:
        return text.one_line(super().to_python(value) or "")


class SignInForm(LoginForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"] = UsernameField()
        self.fields["password"] = PasswordField(_("Password"), new=False)


class RegisterForm(forms.Form):
    username = UsernameField(
        min_length=2, help_text=_("For signing in. Other players see only your nickname.")
    )
    password = PasswordField(_("Password"), new=True)

    def clean_username(self) -> str:
        username: str = self.cleaned_data["username"]
        if not re.fullmatch(r"[\w.@+-]+", username):
            raise forms.ValidationError(_("Use letters, Chinese characters, digits and . @ + - _ only."))
        if User.objects.filter(username=username).exists():
            raise forms.ValidationError(_("That username is taken."))
        return username


class NewcomerForm(forms.Form):
    """A newcomer may name themselves on the way in."""

    nickname = NicknameField(
        required=False, widget=forms.TextInput({"placeholder": _("Optional"), "autocomplete": "nickname"})
    )

    def save(self, user: User) -> None:
        if nickname := self.cleaned_data["nickname"]:
            services.update_profile(user=user, nickname=nickname, avatar=user.avatar)


class RegisterPageForm(NewcomerForm, RegisterForm):
    pass


class ProfileForm(forms.Form):
    nickname = NicknameField()
    avatar = forms.ChoiceField(label=_("Avatar"), choices=Avatar.choices, widget=forms.RadioSelect)


class RecoverForm(forms.Form):
    username = UsernameField()
    code = forms.CharField(
        label=_("Recovery code"), max_length=64, widget=forms.TextInput({"autocomplete": "off"})
    )
    password = PasswordField(_("New password"), new=True)


class ConfirmForm(forms.Form):
    """Whoever picks up an unlocked phone must not be able to take the account over."""

    current = PasswordField(_("Current password"), new=False)

    def __init__(self, data: Any, user: User) -> None:
        super().__init__(data)
        self.user = user

    def clean_current(self) -> None:
        with passwords.confirming(self.user):
            if not self.user.check_password(self.cleaned_data["current"]):
                raise forms.ValidationError(_("That is not your password."))


class ChangePasswordForm(ConfirmForm):
    password = PasswordField(_("New password"), new=True)


class GuestDeletionForm(forms.Form):
    confirm = forms.BooleanField(label=_("I understand that this cannot be undone"))


def deletion_form(data: Any, user: User) -> forms.Form:
    """A guest has no password to confirm with."""
    return GuestDeletionForm(data) if user.is_guest else ConfirmForm(data, user)
