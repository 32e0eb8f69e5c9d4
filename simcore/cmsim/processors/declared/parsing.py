"""From the text of a meaning to its steps. Python's parser reads the text, and nothing ever runs it."""

import ast
import warnings
from collections.abc import Mapping, Sequence

from cmsim.processors.declared.steps import WORD_BITS, WORD_MASK, Kind, Meaning, Steps
from cmsim_traces.errors import InputError, unknown

MOST_CHARACTERS = 2000
_MOST_STEPS = 256
_OPERATORS: dict[type[ast.operator], Kind] = {
    ast.BitXor: Kind.XOR,
    ast.BitAnd: Kind.AND,
    ast.BitOr: Kind.OR,
    ast.Add: Kind.ADD,
    ast.Sub: Kind.SUB,
    ast.Mult: Kind.MUL,
    ast.LShift: Kind.SHIFT_LEFT,
    ast.RShift: Kind.SHIFT_RIGHT,
}
_ONE_STEP = {
    kind.name.lower(): kind for kind in (Kind.ROL, Kind.ROR, Kind.MULH, Kind.MULMOD, Kind.CLMUL, Kind.CLMULH)
}
_ARGUMENTS = dict.fromkeys(_ONE_STEP, 2) | {"byte": 2, "swap_bytes": 1}
_LANGUAGE = (
    f"a meaning has names, whole numbers, ^ & | ~ + - * << >>, table[index], and {', '.join(_ARGUMENTS)}"
)


def parse_meaning(text: str, inputs: Sequence[str], tables: Mapping[str, bytes]) -> Meaning:
    """The steps of lines like `name = expression`, followed by the expression that gives the result."""
    if len(text) > MOST_CHARACTERS:
        raise InputError(f"it has {len(text):,} characters, and may have {MOST_CHARACTERS:,}")
    parser = _Parser(inputs, tables)
    try:
        parser.read(_statements(text))
    except (RecursionError, MemoryError):  # Python's parser reports deep nesting as either
        raise InputError("it is nested too deeply") from None
    return tuple(parser.steps.written)


def _statements(text: str) -> list[ast.stmt]:
    unindented = "\n".join(line.strip() for line in text.splitlines())
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(unindented).body
    except SyntaxError as error:
        is_cut_short = text.count("(") > text.count(")")
        hint = "; inside { }, YAML needs quotes around a meaning with a comma" if is_cut_short else ""
        raise InputError(f"cannot read {(error.text or text).strip()!r:.80}: {error.msg}{hint}") from None
    except ValueError:
        raise InputError("it holds a character that is not text") from None


def _quoted(node: ast.AST) -> str:
    return f"{ast.unparse(node)!r:.60}"


class _Parser:
    def __init__(self, inputs: Sequence[str], tables: Mapping[str, bytes]) -> None:
        self.steps = Steps()
        self._tables = tables
        self._named = {name: self.steps.add(Kind.INPUT, number) for number, name in enumerate(inputs)}
        self._unread = {position: name for name, position in self._named.items()}

    def read(self, statements: Sequence[ast.stmt]) -> None:
        if not statements or not isinstance(statements[-1], ast.Expr):
            raise InputError("it must end with the expression that gives the result, such as 'a ^ b'")
        for statement in statements[:-1]:
            self._define(statement)
        result = self._value(statements[-1].value)
        if result != len(self.steps.written) - 1:  # the result is a plain name, and must be the last step
            self.steps.with_constant(Kind.XOR, result, 0)
        if self._unread:
            raise InputError(f"it never uses {' or '.join(self._unread.values())}")
        if len(self.steps.written) > _MOST_STEPS:
            raise InputError(f"it has more than {_MOST_STEPS} operations and numbers")

    def _define(self, statement: ast.stmt) -> None:
        match statement:
            case ast.Assign(targets=[ast.Name(id=name)], value=value):
                position = self._value(value)
                self._named[name] = position
                self._unread[position] = name
            case _:
                raise InputError(f"{_quoted(statement)} is not last, so it must be like 'name = expression'")

    def _value(self, node: ast.expr) -> int:
        steps = self.steps
        match node:
            case ast.Name(id=name):
                return self._name(name)
            case ast.Constant(value=int(number)) if not isinstance(number, bool):
                if number > WORD_MASK:
                    raise InputError(f"{number:#x} does not fit {WORD_BITS} bits")
                return steps.add(Kind.CONSTANT, number)
            case ast.UnaryOp(op=ast.Invert(), operand=operand):
                return steps.with_constant(Kind.XOR, self._value(operand), WORD_MASK)
            case ast.UnaryOp(op=ast.USub(), operand=operand):
                return steps.add(Kind.SUB, steps.add(Kind.CONSTANT, 0), self._value(operand))
            case ast.BinOp(op=ast.LShift() | ast.RShift(), right=ast.Constant(value=int(far))) if (
                far >= WORD_BITS
            ):
                raise InputError(
                    f"{_quoted(node)} shifts a whole word out; mulh gives a product's upper word"
                )
            case ast.BinOp(left=left, op=op, right=right) if type(op) in _OPERATORS:
                return steps.add(_OPERATORS[type(op)], self._value(left), self._value(right))
            case ast.Subscript(value=ast.Name(id=name), slice=index):
                if name not in self._tables:
                    raise unknown("table", name[:40], self._tables)
                return steps.add(Kind.LOOK_UP, self._value(index), table=self._tables[name])
            case ast.Call(func=ast.Name(id=name), args=arguments, keywords=[]):
                return self._call(name, arguments)
            case ast.Call(func=ast.Attribute(value=subject, attr=name), args=arguments, keywords=[]):
                return self._call(name, [subject, *arguments])  # a.rol(n), as in a graph
            case _:
                raise InputError(f"{_quoted(node)} is not allowed; {_LANGUAGE}")

    def _name(self, name: str) -> int:
        if name in self._tables and name not in self._named:
            raise InputError(f"{name} is a table, and needs an index, as in {name}[byte(a, 0)]")
        if name not in self._named:
            raise InputError(
                f"{name!r:.40} is not among its operands and immediates: {', '.join(self._named)}"
            )
        self._unread.pop(self._named[name], None)
        return self._named[name]

    def _call(self, name: str, arguments: Sequence[ast.expr]) -> int:
        if name not in _ARGUMENTS:
            raise unknown("function", name[:40], _ARGUMENTS)
        if len(arguments) != _ARGUMENTS[name]:
            takes = "one value" if _ARGUMENTS[name] == 1 else "two values"
            raise InputError(f"{name} takes {takes}, not {len(arguments)}")
        steps = self.steps
        word, *others = [self._value(argument) for argument in arguments]
        if name == "swap_bytes":
            even = steps.with_constant(Kind.AND, steps.with_constant(Kind.ROL, word, 8), 0x00FF00FF)
            odd = steps.with_constant(Kind.AND, steps.with_constant(Kind.ROR, word, 8), 0xFF00FF00)
            return steps.add(Kind.OR, even, odd)
        if name == "byte":
            shifted = steps.add(Kind.SHIFT_RIGHT, word, steps.with_constant(Kind.MUL, others[0], 8))
            return steps.with_constant(Kind.AND, shifted, 0xFF)
        return steps.add(_ONE_STEP[name], word, others[0])
