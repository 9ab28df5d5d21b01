from lobby.api import friends, invitations, play, rooms

urlpatterns = [
    *friends.urlpatterns,
    *invitations.urlpatterns,
    *play.urlpatterns,
    *rooms.urlpatterns,
]
