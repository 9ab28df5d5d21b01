"""The API takes what the pages' forms take: a serializer checks a body's types, and a form the rest."""

from typing import Any

from django.forms import BaseForm
from rest_framework import serializers


def password_field(**kwargs: Any) -> serializers.CharField:
    return serializers.CharField(trim_whitespace=False, style={"input_type": "password"}, **kwargs)


def cleaned(form: BaseForm) -> dict[str, Any]:
    if not form.is_valid():
        raise serializers.ValidationError({name: list(map(str, each)) for name, each in form.errors.items()})
    return form.cleaned_data
