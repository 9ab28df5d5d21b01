from accounts import services
from accounts.models import SignIn, User


def test_each_way_to_a_token_is_recorded_with_its_address(database, client):
    def call(path, address, **body):
        return client.post(f"/api/v1/{path}/", body, "application/json", REMOTE_ADDR=address)

    call("guests", "192.0.2.1")
    user, credentials = User.objects.get(), {"username": "lin", "password": "a long password"}
    services.register(user=user, **credentials)
    call("tokens", "192.0.2.9", username="lin", password="wrong")
    call("tokens", "192.0.2.2", **credentials)
    call("recovery", "192.0.2.3", code=services.new_recovery_code(user=user), **credentials)
    recorded = SignIn.objects.filter(user=user, way="api").order_by("pk")
    assert [each.address for each in recorded] == ["192.0.2.1", "192.0.2.2", "192.0.2.3"]
