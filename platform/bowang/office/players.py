"""Players."""

from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from unfold.admin import ModelAdmin

from accounts import services
from accounts.models import User


@admin.register(User)
class PlayerAdmin(ModelAdmin):  # type: ignore[misc]
    list_display = ["id", "nickname", "username", "joined_at", "is_active"]
    list_display_links = ["id", "nickname"]
    search_fields = ["=id", "nickname", "username"]
    fields = ["username", "nickname", "is_active", "joined_at"]
    readonly_fields = ["username", "joined_at"]
    actions = ["issue_recovery_code"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        obj.save(update_fields=form.changed_data)
        services.recheck_sockets(user_id=obj.pk)

    @admin.action(description=_("Issue a new recovery code"), permissions=["change"])
    def issue_recovery_code(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for user in queryset:
            if user.is_guest:
                messages.warning(request, _("%(name)s is a guest, with no password.") % {"name": user})
            else:
                messages.success(request, f"{user.username}: {services.new_recovery_code(user=user)}")
                self.log_change(request, user, "Issued a recovery code.")
