"""Every example that /docs offers is accepted."""

import pytest

pytestmark = pytest.mark.slow


def operations(server):
    document = server.http.get(f"{server.url}/openapi.json").json()
    return [
        (method, path.removeprefix("/api/v1"), operation)
        for path, methods in document["paths"].items()
        for method, operation in methods.items()
    ]


def upload_as_the_page_does(server):
    """It sends every option, with its default or its example."""
    schema = server.http.get(f"{server.url}/openapi.json").json()["components"]["schemas"]["Upload"]
    options = {
        name: option["examples"][0] if "examples" in option else option["default"]
        for name, option in schema["properties"].items()
        if name != "file"
    }
    # Its times are those of the examples' CPU figures.
    log = "time,session,bytes\n" + "".join(f"{1767225600 + n / 100},{n // 4},900\n" for n in range(8001))
    return server.http.post("/traces", data=options, files={"file": ("access.log", log)})


def test_every_body_has_an_example_that_is_accepted(server):
    uploaded = upload_as_the_page_does(server)
    assert uploaded.status_code == 201, uploaded.text
    posted = []
    for _, path, operation in operations(server):
        if body := operation.get("requestBody", {}).get("content", {}).get("application/json"):
            response = server.http.post(path, json=body["example"], timeout=300)
            assert response.is_success, f"{path}: {response.text}"
            posted.append(path)
            if response.status_code == 202:
                server.client.delete_job(response.json()["id"])
    assert "/studies" in posted
    server.client.delete_element("fast")
    server.client.delete_trace(uploaded.json()["id"])


def test_every_example_in_a_path_is_accepted(server):
    asked = 0
    for method, path, operation in operations(server):
        examples = {it["name"]: it["example"] for it in operation.get("parameters", []) if "example" in it}
        if examples:
            assert server.http.request(method, path.format(**examples)).is_success, path
            asked += 1
    assert asked
