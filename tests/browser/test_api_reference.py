"""Swagger UI at `/docs`, with what it fills in left as it is."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def try_out(page, operation):
    block = page.locator(f"#operations-{operation}")
    block.locator(".opblock-summary-control").click()
    block.get_by_role("button", name="Try it out").click()
    return block


def execute(page, block):
    with page.expect_response(lambda reply: reply.request.resource_type == "fetch") as sent:
        block.get_by_role("button", name="Execute").click()
    return sent.value


@pytest.mark.parametrize(
    ("operation", "query", "status"),
    [("train-train", {"model": "from-docs", "target": "kind"}, 201), ("kernels-similarity", {}, 200)],
)
def test_a_file_is_uploaded_as_multipart(tab, server, operation, query, status):
    page = tab()
    page.goto(f"{server.url}/docs")
    block = try_out(page, operation)
    block.locator(".opblock-section-request-body select.content-type").select_option("multipart/form-data")
    for name, value in query.items():
        block.locator(f"tr[data-param-name={name}] input").fill(value)
    table = {"name": "t.csv", "mimeType": "text/csv", "buffer": b"grams,kind\n150,apple\n9,cherry\n"}
    block.locator("input[type=file]").first.set_input_files(table)
    reply = execute(page, block)
    assert reply.status == status, reply.text()


def test_models_are_listed_a_useful_page_at_a_time(tab, server):
    page = tab()
    page.goto(f"{server.url}/docs")
    block = try_out(page, "models-list_models")
    expect(block.locator("tr[data-param-name=limit] input")).to_have_value("100")
    found = execute(page, block).json()
    assert len(found["items"]) == min(found["total"], 100)
