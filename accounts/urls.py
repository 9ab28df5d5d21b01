"""The routes of the account pages."""

from allauth.account.views import LoginView
from django.urls import path

from accounts import carrying_views, guests, second_factor_views, views

# allauth looks up the names that begin with account_.
urlpatterns = [
    path("", views.profile, name="profile"),
    path("guest/", views.enter_as_guest, name="enter_as_guest"),
    path("sign-in/", guests.keeping_guest(LoginView.as_view()), name="account_login"),
    path("sign-out/", views.sign_out, name="account_logout"),
    path("register/", views.register, name="account_signup"),
    path("recover/", views.recover, name="account_reset_password"),
    path("suspended/", views.suspended, name="account_inactive"),
    path("password/", views.change_password, name="change_password"),
    path("recovery-code/", views.replace_recovery_code, name="replace_recovery_code"),
    path("recovery-code/new/", views.recovery_code, name="recovery_code"),
    path("carry/", carrying_views.make_link, name="make_carry_link"),
    path("carry/<slug:token>/", carrying_views.carry, name="carry"),
    path("other-guest/", carrying_views.switch_guest, name="switch_guest"),
    path("second-factor/", second_factor_views.second_step, name="second_factor"),
    path("second-factor/backup-codes/", second_factor_views.backup_codes, name="backup_codes"),
    path("first-admin/<token>/", views.create_first_admin, name="first_admin"),
]
