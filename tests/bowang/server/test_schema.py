from django.core.management import call_command
from openapi_spec_validator import validate


def test_the_schema_is_valid_openapi_and_open_to_all(client):
    document = client.get("/api/v1/schema/").json()
    validate(document)
    assert document["paths"]["/api/v1/match/"].keys() == {"get", "post", "delete"}
    assert all(path.startswith("/api/v1/") for path in document["paths"])


def test_no_route_is_left_to_guesswork(tmp_path):
    call_command("spectacular", fail_on_warn=True, file=tmp_path / "schema.yaml")
    assert "/api/v1/wallet/" in (tmp_path / "schema.yaml").read_text()
