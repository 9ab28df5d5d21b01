from django.urls import path

from wallet import views

urlpatterns = [
    path("", views.statement, name="statement"),
    path("claim/<slug:cause>/", views.claim, name="claim"),
]
