"""The operations of the OpenAPI document, by id."""

from functools import cache

from jsonschema_rs import Draft202012Validator, Registry

from api.openapi.document import document

DOCUMENT = document()
OPERATIONS = {
    described["operationId"]: described | {"path": path, "method": method.upper()}
    for path, methods in DOCUMENT["paths"].items()
    for method, described in methods.items()
}
_REGISTRY = Registry([("urn:document", DOCUMENT)])


def is_command(operation):
    return "/commands/" in operation["path"]


def parameters_of(operation, place):
    return [each["name"] for each in operation["parameters"] if each.get("in") == place]


def json_body_of(operation):
    return operation.get("requestBody", {}).get("content", {}).get("application/json", {})


def example_of(operation):
    return json_body_of(operation).get("example")


def required_fields_of(operation):
    name = json_body_of(operation)["schema"]["$ref"].rpartition("/")[2]
    return DOCUMENT["components"]["schemas"][name]["required"]


def fits(body, operation):
    return validator_of(json_body_of(operation)["schema"]["$ref"]).is_valid(body)


@cache
def validator_of(reference):
    return Draft202012Validator({"$ref": f"urn:document{reference}"}, registry=_REGISTRY)
