"""Runs a learner's program as a judge would, from a clean start each time."""

import ast
import atexit
import builtins
import functools
import io
import json
import os
import sys
import textwrap
import threading
import types

# Imported now, so that their first import is not charged to a case's time.
import bisect, collections, copy, heapq, itertools, math, queue, re, typing

FILE = "solution.py"
INPUT = "/tmp/input"
DEFAULT_DEPTH = 1000
# Far deeper than a correct solution goes, yet reached in a moment by runaway recursion.
DEEPEST = 100_000
# This file's own frames, which the judge would not count.
OWN_DEPTH = 20

set_depth = sys.setrecursionlimit


def open_file(file, mode="r", *args, **options):
    """Keeps the standard descriptors open, lest a file left over from one case close the next one's."""
    file = {"/dev/stdin": 0, "/dev/stdout": 1}.get(file, file)
    if file in (0, 1, 2):
        options["closefd"] = False
    return io.open(file, mode, *args, **options)


def leave(status=0):
    raise SystemExit(status)


def limit_depth(depth):
    set_depth(min(depth, DEEPEST) + OWN_DEPTH)


# A thread is the usual way to get a deep stack. There are none here, so one runs when it is started.
threading.stack_size = lambda size=0: 0
threading.Thread.start = lambda thread: thread.run()
threading.Thread.join = lambda thread, timeout=None: None
os._exit = leave
sys.setrecursionlimit = limit_depth


@functools.lru_cache(maxsize=2)
def compiled(source, call):
    tree = ast.parse(textwrap.dedent(source.lstrip("\ufeff")), FILE)
    if call:
        for statement in tree.body:
            if isinstance(statement, ast.FunctionDef) and statement.name == "solution":
                hold = ast.copy_location(ast.Name("__hold__", ast.Load()), statement)
                statement.decorator_list.insert(0, hold)
    return compile(tree, FILE, "exec")


def has_read_input():
    return os.lseek(0, 0, os.SEEK_CUR) > 0


def line_of(error):
    line = None
    trace = error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == FILE:
            line = trace.tb_lineno
        trace = trace.tb_next
    return line


def status_of(error):
    if isinstance(error, KeyboardInterrupt):
        return "timeout"
    if isinstance(error, ModuleNotFoundError):
        return "unsupported"
    # Where the program's own limit is not what stopped it, the judge might have let it go on.
    our_depth = sys.getrecursionlimit() > DEEPEST or "Stack overflow" in str(error)
    if isinstance(error, MemoryError) or (isinstance(error, RecursionError) and our_depth):
        return "exhausted"
    return "error"


class Program:
    def __init__(self, text, call):
        self.loading = True
        self.tested_itself = False

        with io.open(INPUT, "w") as file:
            file.write("\n" if call else text)
        with io.open(INPUT) as file:
            os.dup2(file.fileno(), 0)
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

    def hold(self, function):
        """Makes the program's own test calls do nothing, so that they leave nothing behind in its globals."""

        @functools.wraps(function)
        def held(*args, **options):
            self.tested_itself |= self.loading
            return 0 if self.loading else function(*args, **options)

        return held

    def solution(self):
        return getattr(self.module, "solution", None)

    def arity(self):
        function = getattr(self.solution(), "__wrapped__", self.solution())
        if not isinstance(function, types.FunctionType):
            return None
        most = function.__code__.co_argcount
        return [most - len(function.__defaults__ or ()), most]

    def run_as_script(self, code):
        try:
            exec(code, vars(self.module))
        except SystemExit:
            pass
        atexit._run_exitfuncs()

    def call_solution(self, code, arguments):
        try:
            exec(code, vars(self.module))
        except (Exception, SystemExit):
            # Its own test has failed, or its own reader has found no input. Neither is what the judge calls.
            if not (self.tested_itself or (self.solution() and has_read_input())):
                raise
        self.loading = False
        return self.solution()(*arguments)

    def close(self):
        """Flushes what Python would at exit: the standard output, and files of the program's own on it."""
        atexit._clear()
        for stream in [sys.stdout, self.stdout, *vars(self.module).values()]:
            if isinstance(stream, io.IOBase):
                try:
                    stream.flush()
                except (OSError, ValueError):
                    pass
        vars(self.module).clear()


def run(source, text, call, watch):
    """Returns a Run of protocol.ts as JSON. The clock may interrupt only between watch(True) and watch(False)."""
    try:
        code = compiled(source, call)
    except SyntaxError as error:
        return json.dumps({"status": "invalid", "message": f"{type(error).__name__}: {error.msg}", "line": error.lineno})

    program = Program(text, call)
    result = {"status": "done"}
    try:
        try:
            watch(True)
            if call:
                value = program.call_solution(code, json.loads(text))
                result["output"] = repr(int(value) if isinstance(value, float) and value.is_integer() else value)
            else:
                program.run_as_script(code)
        finally:
            watch(False)
    except BaseException as error:
        result = {"status": status_of(error), "message": f"{type(error).__name__}: {error}", "line": line_of(error)}
    result.update(readInput=has_read_input(), arity=program.arity())
    program.close()
    return json.dumps({key: value for key, value in result.items() if value is not None})
