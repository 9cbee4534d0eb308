"""Waits with a script compiled and its imports loaded, and forks a process for each run of it.

Usage: python3 warm_start.py CLONE RESTRICT SCRIPT [INNER_SCRIPT]

CLONE and RESTRICT are numbers of system calls; RESTRICT is 0 if there is no ruleset to apply. With
an INNER_SCRIPT, SCRIPT is our own: it is loaded once, and each run is a call of its `launch`.

program.cpp is the other side. If this exits or prints anything before it is
ready, plain starts are used. It never runs a line of a user's script itself.
"""

from __future__ import annotations

import sys
import time

START_CPU_S = time.process_time()
START_MODULES = set(sys.modules) - {"__future__"}

import _socket
import array
import atexit
import gc
import io
import os

TYPE_CHECKING = False  # importing `typing` would double the start-up
if TYPE_CHECKING:
    from types import CodeType, TracebackType
    from typing import Any, Callable, Iterator

CHANNEL, RULESET = 3, 4
LONGEST_REQUEST = 4096
IS_PYPY = sys.implementation.name == "pypy"
KEPT_ALIVE: list[object] = []  # modules that are in use here, but gone from `sys.modules`

# Importing these prints nothing, and notes nothing that `refresh_modules` does not renew.
PRELOADABLE = """__future__ abc argparse array atexit bisect cmath collections collections.abc
    contextlib copy dataclasses datetime decimal enum fractions functools heapq itertools json math
    numbers operator pathlib queue random re statistics string struct threading types
    typing""".split()


def c_function(name: str, arity: int) -> Callable[..., int]:
    """A function of the C library or of the interpreter, which takes and returns machine words."""
    function: Callable[..., int]
    if IS_PYPY:  # whose ctypes is slow to import and to call
        ffi = __import__("_cffi_backend")
        word = ffi.new_primitive_type("long")
        signature = ffi.new_function_type((word,) * arity, word)
        function = ffi.load_library(None).load_function(signature, name)
    else:
        import ctypes

        function = ctypes.PYFUNCTYPE(ctypes.c_long, *[ctypes.c_long] * arity)(
            (name, ctypes.pythonapi)
        )
    return function


class Forker:
    """Makes processes that are children of the worker, which `os.fork` cannot do."""

    def __init__(self, clone_number: int, restrict_number: int) -> None:
        self.clone_number = clone_number
        self.restrict_number = restrict_number
        self.worker = os.getppid()
        self.syscall = c_function("syscall", 6)
        self.prctl = c_function("prctl", 2)
        self.set_cores = c_function("sched_setaffinity", 3)
        self.cores = array.array("B", bytes(128))
        c_function("sched_getaffinity", 3)(0, *reversed(self.cores.buffer_info()))
        self.thread_id_address = self.find_thread_id()

    @staticmethod
    def find_thread_id() -> int:
        """The C library keeps a copy of it, which the kernel has to correct in each fork."""
        thread = c_function("pthread_self", 0)()
        fields = array.array("i", bytes(1024))
        c_function("memcpy", 3)(fields.buffer_info()[0], thread, 1024)
        if fields.count(os.getpid()) != 1:
            sys.exit("the thread's id is not where it should be")
        return thread + fields.itemsize * fields.index(os.getpid())

    def fork(self) -> bool:
        """True in the new process."""
        flags = 0x8000 | 0x1000000 | 0x200000  # CLONE_PARENT, _CHILD_SETTID and _CHILD_CLEARTID
        address = self.thread_id_address  # processors differ on which argument this is
        result = self.syscall(self.clone_number, flags, 0, 0, address, address)
        if result < 0:
            sys.exit("cannot fork")
        return result == 0

    def become_job(self, folder: bytes, streams: array.array[int]) -> None:
        os.setpgid(0, 0)
        self.prctl(1, 9)  # PR_SET_PDEATHSIG, SIGKILL
        if os.getppid() != self.worker:
            os._exit(1)
        address, size = self.cores.buffer_info()
        self.set_cores(0, size, address)
        os.chdir(folder)
        for number, stream in enumerate(streams):
            os.dup2(stream, number)
            os.close(stream)
        if self.restrict_number:
            # A second layer of the same rules puts the waiting interpreter out of reach.
            if self.syscall(self.restrict_number, RULESET, 0, 0, 0, 0) != 0:
                raise OSError("cannot confine the job")
            os.close(RULESET)


def top_imports(source: bytes) -> Iterator[str]:
    for line in source.decode("utf-8", "replace").lstrip("\ufeff").splitlines():
        for statement in line.partition("#")[0].replace("; ", ";").split(";"):
            keyword, _, rest = statement.partition(" ")
            if keyword in ("import", "from"):
                clauses = rest.split(",") if keyword == "import" else [rest]
                yield from (name for clause in clauses for name in clause.split()[:1])


def mentions(code: CodeType, name: str) -> bool:
    inner = (constant for constant in code.co_consts if isinstance(constant, type(code)))
    return name in code.co_names or any(mentions(each, name) for each in inner)


def load(path: str) -> CodeType:
    """Compiles a script, and imports the standard modules that it starts with."""
    with open(path, "rb") as file:
        source = file.read()
    for name in top_imports(source):
        if name in PRELOADABLE:
            __import__(name)
    neighbours = set(os.listdir(folder_of(path)))
    if any({name, name + ".py"} & neighbours for name in added_modules()):
        sys.exit("a neighbour may hide a standard module")
    code: CodeType = compile(source, path, "exec", dont_inherit=True)
    return code


def added_modules() -> set[str]:
    """The names of those that have come from files since the interpreter started."""
    return set(sys.modules) - START_MODULES - set(sys.builtin_module_names)


def folder_of(path: str) -> str:
    return os.path.dirname(os.path.realpath(path))


def refresh_modules() -> None:
    if "random" in sys.modules:
        sys.modules["random"].seed()
    if "threading" in sys.modules:
        sys.modules["threading"].main_thread()._set_native_id()


def discount_frames(count: int) -> None:
    """Keeps this file's frames from counting toward CPython's recursion limit."""
    if sys.version_info < (3, 12):
        for _ in range(count):
            c_function("Py_LeaveRecursiveCall", 0)()
        return
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    vars(sys).update(
        getrecursionlimit=lambda: get_limit() - count,
        setrecursionlimit=lambda n: set_limit(n + count if 0 < n < 2**31 - count else n),
    )
    sys.setrecursionlimit(get_limit())


def hide_frames_from_excepthook() -> None:
    hook = sys.excepthook

    def report(
        kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        while trace and trace.tb_frame.f_globals is globals():
            trace = trace.tb_next
        sys.excepthook = hook
        sys.last_traceback = trace
        hook(kind, error.with_traceback(trace), trace)

    sys.excepthook = report


class QuickExit:
    """Skips CPython's teardown, which outlasts a small case, if it would have no effect."""

    def __init__(self) -> None:
        self.flush_c_streams = c_function("fflush", 1)
        self.streams = sys.stdout, sys.stderr

    def attempt(self, status: object) -> None:
        is_plain_status = status is None or (type(status) is int and 0 <= status < 256)
        # After a long run there is little to save, and a list of its objects could be large.
        if not is_plain_status or time.process_time() > 0.02:
            return
        if "threading" in sys.modules:
            sys.modules["threading"]._shutdown()
        atexit._run_exitfuncs()
        try:
            if (sys.stdout, sys.stderr) != self.streams or self.has_finalisers():
                return
            for stream in self.streams:
                stream.flush()
        except Exception:  # if it matters, the real exit will meet it again
            return
        self.flush_c_streams(0)
        os._exit(status if isinstance(status, int) else 0)

    def has_finalisers(self) -> bool:
        objects = gc.get_objects()  # only the job's own, since the rest are frozen
        kinds = {kind for kind in set(map(type, objects)) if hasattr(kind, "__del__")}
        return bool(kinds) and not all(self.is_inert(it) for it in objects if type(it) in kinds)

    @staticmethod
    def is_inert(thing: Any) -> bool:
        if type(thing) in (io.FileIO, io.BufferedReader, io.BytesIO, io.StringIO):
            return True
        if type(thing) is io.TextIOWrapper:
            return QuickExit.is_inert(thing.buffer) and (thing.closed or not thing.writable())
        if type(thing) is io.BufferedWriter:
            return thing.raw is None or thing.closed
        return type(thing).__name__ == "generator" and thing.__name__ == "<genexpr>"


class Script:
    def __init__(self, paths: list[str]) -> None:
        self.paths = paths
        self.interpreter_words = getattr(sys, "orig_argv", [])[: -len(sys.argv)]
        has_own_folder = sys.path[0] == folder_of(__file__)
        if has_own_folder:
            del sys.path[0]
        self.code, *inner = map(load, paths)
        if has_own_folder:
            sys.path.insert(0, folder_of(paths[0]))
        self.globals = {name: value for name, value in globals().items() if name.startswith("__")}
        loader = type(self.globals["__loader__"])("__main__", paths[0])
        self.globals.update(__doc__=None, __file__=paths[0], __loader__=loader)
        if "__annotations__" in self.globals:
            self.globals["__annotations__"] = {}
        self.launch: Callable[[], object] | None = None
        if inner:
            launcher: dict[str, Any] = {"__name__": "launcher"}
            exec(self.code, launcher)
            folder = folder_of(paths[1])
            self.launch = lambda: launcher["launch"](folder, inner[0])

    def as_main(self, arguments: list[bytes]) -> Callable[[], object]:
        sys.argv[:] = self.paths + [os.fsdecode(argument) for argument in arguments]
        if self.interpreter_words:
            vars(sys)["orig_argv"] = self.interpreter_words + sys.argv
        if self.launch:
            return self.launch
        module = sys.modules["__main__"] = type(sys)("__main__")
        vars(module).update(self.globals)
        # Unlike `exec`, a call takes the same share of the recursion limit in every version.
        function_type: Any = type(load)
        body: Callable[[], object] = function_type(self.code, vars(module))
        return body


def forget_own_imports() -> list[object]:
    """The script has to import them for itself. Returns them, to be kept alive."""
    return [sys.modules.pop(name) for name in added_modules()]


def await_job(channel: _socket.socket, forker: Forker) -> list[bytes]:
    """Returns only in a new process, with the script's arguments."""
    while True:
        request, attached, _, _ = channel.recvmsg(LONGEST_REQUEST, 64)
        if not request:
            os._exit(0)
        streams = array.array("i", attached[0][2])
        if forker.fork():
            break
        for stream in streams:
            os.close(stream)
    folder, *arguments = request.split(b"\0")
    try:
        forker.become_job(folder, streams)
    except OSError:
        channel.send(b"0")
        os._exit(1)
    channel.send(b"%d" % os.getpid())
    channel.close()
    return arguments


def announce(channel: _socket.socket, script: Script, cpu_s: float) -> None:
    # Forks share the seed of string hashes. In PyPy only `hash` shows it, as sets keep their order.
    has_random_hashes = os.environ.get("PYTHONHASHSEED", "random") in ("", "random")
    if has_random_hashes and mentions(script.code, "hash"):
        sys.exit("it may rely on fresh hashes")
    sys.stdout.flush()
    sys.stderr.flush()
    channel.send(b"%d %f %d" % (os.getpid(), cpu_s, has_random_hashes and not IS_PYPY))


def main() -> None:
    channel = _socket.socket(fileno=CHANNEL)
    forker = Forker(int(sys.argv[1]), int(sys.argv[2]))
    quick_exit = None if IS_PYPY else QuickExit()
    if not IS_PYPY:
        discount_frames(2)  # the module and this function
    KEPT_ALIVE.extend([sys.modules["__main__"], forget_own_imports()])
    before_s = time.process_time()
    script = Script(sys.argv[3:])
    cpu_s = START_CPU_S + time.process_time() - before_s
    gc.collect()
    if not IS_PYPY:
        gc.freeze()  # so that a job's collections do not copy every shared page
    announce(channel, script, cpu_s)

    body = script.as_main(await_job(channel, forker))
    refresh_modules()
    status: object = None
    try:
        try:
            body()
        except SystemExit as request:
            status = request.code
        except BaseException:
            hide_frames_from_excepthook()
            raise
        if quick_exit:
            quick_exit.attempt(status)
    finally:
        if not IS_PYPY:
            gc.unfreeze()
    raise SystemExit(status)


main()
