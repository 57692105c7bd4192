"""Runs a learner's program as a judge would, from a clean start each time."""

import ast
import atexit
import builtins
import contextlib
import functools
import io
import json
import os
import sys
import textwrap
import threading
import types
from collections.abc import Callable
from typing import IO, Any, NoReturn

FILE = "solution.py"
DEFAULT_DEPTH = 1000
# Far deeper than a correct solution goes, yet reached in a moment by runaway recursion.
DEEPEST = 100_000
# This file's own frames, which the judge would not count.
OWN_DEPTH = 20

# A program may close the standard descriptors, so each case gets new copies of these.
DESCRIPTORS = (os.open("/tmp/input", os.O_RDWR | os.O_CREAT), os.dup(1), os.dup(2))
INPUT = DESCRIPTORS[0]

set_depth = sys.setrecursionlimit


def open_file(file: Any, mode: str = "r", *args: Any, **options: Any) -> IO[Any]:
    """Keeps the standard descriptors open, lest a file left over from one case close the next one's."""
    file = {"/dev/stdin": 0, "/dev/stdout": 1}.get(file, file)
    if file in (0, 1, 2):
        options["closefd"] = False
    return io.open(file, mode, *args, **options)


def leave(status: Any = 0) -> NoReturn:
    raise SystemExit(status)


def limit_depth(depth: int) -> None:
    set_depth(min(depth, DEEPEST) + OWN_DEPTH)


def provide_input(text: str) -> None:
    os.ftruncate(INPUT, 0)
    os.pwrite(INPUT, text.encode(), 0)
    os.lseek(INPUT, 0, os.SEEK_SET)
    for standard, descriptor in enumerate(DESCRIPTORS):
        os.dup2(descriptor, standard)


def has_read_input() -> bool:
    return os.lseek(INPUT, 0, os.SEEK_CUR) > 0


# A thread is the usual way to get a deep stack. There are none here, so one runs when it is started.
threading.stack_size = lambda size=0: 0
threading.Thread.start = lambda thread: thread.run()
threading.Thread.join = lambda thread, timeout=None: None
# Nor are there limits to raise.
sys.modules["resource"] = types.SimpleNamespace(
    RLIMIT_STACK=3, RLIM_INFINITY=-1, setrlimit=lambda *args: None, getrlimit=lambda which: (-1, -1)
)
os._exit = leave
sys.setrecursionlimit = limit_depth


@functools.lru_cache(maxsize=2)
def compiled(source: str, call: bool) -> types.CodeType:
    tree = ast.parse(textwrap.dedent(source.lstrip("\ufeff")), FILE)
    for statement in tree.body:
        if call and isinstance(statement, ast.FunctionDef) and statement.name == "solution":
            statement.decorator_list.insert(0, ast.copy_location(ast.Name("__hold__", ast.Load()), statement))
    return compile(tree, FILE, "exec")


def unwind(error: BaseException) -> int | None:
    """Returns the program's line that raised it. The traceback is freed a frame at a time, innermost first, since
    Python would free a long one recursively and overflow the browser's stack."""
    traces = []
    trace = error.__traceback__
    while trace:
        traces.append(trace)
        trace.tb_next, trace = None, trace.tb_next
    line = None
    while traces:
        trace = traces.pop()
        if line is None and trace.tb_frame.f_code.co_filename == FILE:
            line = trace.tb_lineno
    return line


def status_of(error: BaseException) -> str:
    if isinstance(error, ModuleNotFoundError):
        return "unsupported"
    # Where the program's own limit is not what stopped it, the judge might have let it go on.
    our_depth = sys.getrecursionlimit() > DEEPEST or "Stack overflow" in str(error)
    if isinstance(error, MemoryError) or (isinstance(error, RecursionError) and our_depth):
        return "exhausted"
    return "error"


class Program:
    def __init__(self, text: str, call: bool) -> None:
        self.loading = True
        self.tested_itself = False

        provide_input("\n" if call else text)
        sys.stdin = sys.__stdin__ = open_file(0)
        sys.stdout = sys.__stdout__ = self.stdout = open_file(1, "w")
        sys.stderr = sys.__stderr__ = open_file(2, "w")
        limit_depth(DEFAULT_DEPTH)

        # Imported, as far as the program can tell, when its function is to be called.
        self.module = types.ModuleType("solution" if call else "__main__")
        sys.modules[self.module.__name__] = self.module
        names = dict(vars(builtins), open=open_file, exit=leave, quit=leave, __hold__=self.hold)
        if call:
            names["print"] = lambda *values, **options: None
        vars(self.module).update(__builtins__=names, __file__=FILE)

    def hold(self, function: Callable[..., Any]) -> Callable[..., Any]:
        """Makes the program's own test calls do nothing, so that they leave nothing behind in its globals."""

        @functools.wraps(function)
        def held(*args: Any, **options: Any) -> Any:
            self.tested_itself |= self.loading
            return 0 if self.loading else function(*args, **options)

        return held

    def solution(self) -> Any:
        return getattr(self.module, "solution", None)

    def arity(self) -> list[int] | None:
        function = getattr(self.solution(), "__wrapped__", self.solution())
        if not isinstance(function, types.FunctionType):
            return None
        most = function.__code__.co_argcount
        return [most - len(function.__defaults__ or ()), most]

    def run_as_script(self, code: types.CodeType) -> None:
        try:
            exec(code, vars(self.module))
        except SystemExit as leaving:
            unwind(leaving)
        atexit._run_exitfuncs()

    def call_solution(self, code: types.CodeType, arguments: list[Any]) -> str:
        try:
            exec(code, vars(self.module))
        except (Exception, SystemExit):
            # Its own test has failed, or its own reader has found no input. Neither is what the judge calls.
            if not (self.tested_itself or (self.solution() and has_read_input())):
                raise
        self.loading = False
        value = self.solution()(*arguments)
        return repr(int(value) if isinstance(value, float) and value.is_integer() else value)

    def close(self) -> None:
        """Flushes what Python would at exit: the standard output, and files of the program's own on it."""
        atexit._clear()
        for stream in [sys.stdout, self.stdout, *vars(self.module).values()]:
            if isinstance(stream, io.IOBase):
                with contextlib.suppress(Exception):
                    stream.flush()
        vars(self.module).clear()


def to_json(**fields: Any) -> str:
    return json.dumps({name: value for name, value in fields.items() if value is not None})


def run(source: str, text: str, call: bool, watch: Callable[[bool], None]) -> str:
    """Returns a Run of protocol.ts as JSON. The clock interrupts only between watch(True) and watch(False)."""
    try:
        code = compiled(source, call)
    except SyntaxError as error:
        return to_json(status="invalid", message=f"{type(error).__name__}: {error.msg}", line=error.lineno)

    program = Program(text, call)
    try:
        watch(True)
        output = program.call_solution(code, json.loads(text)) if call else program.run_as_script(code)
        watch(False)
        result = {"status": "done", "output": output}
    except BaseException as error:
        watch(False)
        result = {"status": status_of(error), "message": f"{type(error).__name__}: {error}", "line": unwind(error)}
        # WebAssembly never gives memory back, and a full heap would fail the next program too.
        result["spent"] = isinstance(error, MemoryError)
    answer = to_json(**result, readInput=has_read_input(), arity=program.arity())
    program.close()
    return answer
