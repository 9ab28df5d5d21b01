"""Unfold has no Chinese. Naming its visible messages here brings them into our catalogues."""

from django.utils.translation import gettext_noop

MESSAGES = [gettext_noop("Date"), gettext_noop("False"), gettext_noop("True")]
