"""The form that names a bot, shared by the pages and the API."""

from django import forms

from accounts.forms import NicknameField


class NameForm(forms.Form):
    nickname = NicknameField(widget=forms.TextInput({"autocomplete": "off"}))
