"""These run last, and judge the tests before them."""

import re

from real_host import called, methods_of, succeeded


def test_every_operation_has_a_method_that_succeeded_on_the_real_host(visitor):
    paths = visitor.openapi()["paths"]

    def template_of(path):
        fits = (one for one in paths if re.fullmatch(re.sub(r"\{\w+\}", "[^/]+", one), path))
        return path if path in paths else next(fits, None)

    reached = {(method.lower(), template_of(path)) for method, path in succeeded}
    missed = {
        operation["operationId"]
        for path, operations in paths.items()
        for method, operation in operations.items()
        if (method, path) not in reached
    }
    assert missed == {"createKey", "listKeys", "deleteKey"}, "Only /keys, an alias, may lack one"


def test_every_method_was_called_on_the_real_host(visitor):
    assert {name for name, _, _ in methods_of(visitor)} == called
