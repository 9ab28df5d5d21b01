"""List the unfold theme's visible messages, so that our catalogues translate them. It has no Chinese."""

from django.utils.translation import gettext_noop

MESSAGES = [gettext_noop("Date"), gettext_noop("False"), gettext_noop("True")]
