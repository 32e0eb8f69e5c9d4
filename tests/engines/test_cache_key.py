"""A change to anything that compiled code reads must change the name of its cache."""

import ast
from functools import cache
from pathlib import Path

import cmsim
import cmsim_traces
from cmsim.support import jit

COMPILERS = {"jit", "jit_in_place", "inline"}
PACKAGES = {package.__name__: Path(package.__file__).parent for package in (cmsim, cmsim_traces)}


def file_of(module):
    """The file of one of our modules, or None for any other name."""
    package, *parts = module.split(".")
    if package not in PACKAGES:
        return None
    path = PACKAGES[package].joinpath(*parts)
    return next((it for it in (path / "__init__.py", path.with_suffix(".py")) if it.is_file()), None)


@cache
def statements_of(file):
    return ast.parse(file.read_text()).body


def names_in(*nodes):
    """Each name that the nodes use, and each `name.attribute`."""
    for node in nodes:
        for part in ast.walk(node):
            if isinstance(part, ast.Name):
                yield part.id
            elif isinstance(part, ast.Attribute) and isinstance(part.value, ast.Name):
                yield f"{part.value.id}.{part.attr}"


def compiled_names(file):
    """The functions that a file compiles, by a decorator or as `inline(function)`."""
    for statement in statements_of(file):
        if isinstance(statement, ast.FunctionDef) and COMPILERS & set(names_in(*statement.decorator_list)):
            yield statement.name
        elif isinstance(statement, ast.Assign) and COMPILERS & set(names_in(statement.value)):
            yield from names_in(*statement.targets)


def sources_of(file, dotted_name):
    """The (file, name) pairs from which a file's global name gets its value."""
    name, _, attribute = dotted_name.partition(".")
    for statement in statements_of(file):
        match statement:
            case ast.ImportFrom(module=module, names=aliases):
                for alias in aliases:
                    if (alias.asname or alias.name) != name:
                        continue
                    if submodule := file_of(f"{module}.{alias.name}"):
                        yield submodule, attribute
                    elif origin := file_of(module):
                        yield origin, alias.name
            case ast.FunctionDef(body=body) | ast.ClassDef(body=body) if statement.name == name:
                yield from ((file, used) for used in names_in(*body))
            case ast.Assign(targets=targets) if name in names_in(*targets):
                yield from ((file, used) for used in names_in(statement.value))
            case ast.AnnAssign(target=target, value=value) if value and name in names_in(target):
                yield from ((file, used) for used in names_in(value))


def files_read_by_compiled_code():
    files = [file for folder in PACKAGES.values() for file in folder.rglob("*.py")]
    waiting = [(file, name) for file in files for name in compiled_names(file)]
    reached = set()
    while waiting:
        source = waiting.pop()
        if source not in reached:
            reached.add(source)
            waiting.extend(sources_of(*source))
    return {file for file, _ in reached}


def test_the_key_covers_every_compiled_function_and_all_that_it_reads():
    needed = files_read_by_compiled_code()
    examples = [
        "cmsim.engines.compiled.disk",  # a loop
        "cmsim.processors.timing.branches",  # an inline helper
        "cmsim.engines.contract",  # a function compiled from another file
        "cmsim.processors.isa.extensions",  # functions compiled from the table of operations
        "cmsim.support.prefetch",  # an intrinsic
        "cmsim_traces.units",  # a constant from another package
    ]
    assert set(map(file_of, examples)) <= needed
    assert not needed - set(jit.compiled_sources()), "add these to _COMPILED_SOURCES in support/jit.py"


def test_every_pattern_of_the_key_matches_a_file():
    assert [it for it in jit._COMPILED_SOURCES if not any(PACKAGES["cmsim"].glob(it))] == []
