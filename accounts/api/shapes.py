"""The serializer by which a player appears in any API reply."""

from typing import Any

from rest_framework import serializers

from accounts.models import Avatar


class Player(serializers.Serializer[Any]):
    id = serializers.IntegerField(help_text="The player number.")
    nickname = serializers.CharField()
    avatar = serializers.ChoiceField(Avatar.values)
