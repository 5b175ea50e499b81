"""Process-wide settings for the process that runs the engine."""

from __future__ import annotations

import _thread
import gc
import os
import resource
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    Value = TypeVar("Value")

# The smaller ones are for a process with little address space.
_STACK_MEGABYTES: tuple[int, ...] = (128, 32, 8)
_SPARE_MEGABYTES = 48  # of that space, for Python and the check
_FRAMES_A_MEGABYTE = 1000
_M_ARENA_MAX = -8  # of glibc's malloc.h


def with_deep_stack(function: Callable[[], Value], owns_main_thread: bool = False) -> Value:
    """Call a function on a stack that is deep enough for the most deeply nested formula."""
    gc.set_threshold(500_000, 50, 100)  # nearly all that the engine builds lives to the end
    sizes, space = _STACK_MEGABYTES, resource.getrlimit(resource.RLIMIT_AS)[0]
    if space != resource.RLIM_INFINITY:
        sizes = (
            tuple(each for each in sizes if each + _SPARE_MEGABYTES <= space >> 20) or sizes[-1:]
        )
        _share_one_heap()  # and the stack is reserved at once: one that cannot grow is a crash
    elif owns_main_thread and _deepen_main_stack():
        return function()
    return _in_thread(function, sizes)


def _deepen_main_stack() -> bool:
    """Linux grows it up to the limit of the moment. A thread costs a small check 2 ms."""
    soft, hard = resource.getrlimit(resource.RLIMIT_STACK)
    wanted = _STACK_MEGABYTES[0] << 20
    if sys.platform != "linux" or 0 <= hard < wanted:
        return False
    if 0 <= soft < wanted:
        resource.setrlimit(resource.RLIMIT_STACK, (wanted, hard))
    sys.setrecursionlimit(_STACK_MEGABYTES[0] * _FRAMES_A_MEGABYTE)
    return True


def _in_thread(function: Callable[[], Value], sizes: tuple[int, ...]) -> Value:
    values: list[Value] = []
    errors: list[BaseException] = []
    finished = _thread.allocate_lock()
    finished.acquire()

    def run() -> None:
        try:
            values.append(function())
        except BaseException as error:
            errors.append(error)
        finally:
            finished.release()

    for megabytes in sizes:
        sys.setrecursionlimit(megabytes * _FRAMES_A_MEGABYTE)
        _thread.stack_size(megabytes << 20)
        try:
            _thread.start_new_thread(run, ())
        except RuntimeError:
            continue
        finally:
            _thread.stack_size(0)
        finished.acquire()
        break
    else:
        run()
    if errors:
        raise errors[0]
    return values[0]


def without_collecting(function: Callable[[], Value]) -> Value:
    """For a function that builds much and leaves no garbage: no collection looks at that soon."""
    gc.disable()
    try:
        return function()
    finally:
        gc.freeze()  # these two move everything to the oldest generation, unvisited
        gc.unfreeze()
        gc.enable()


def _share_one_heap() -> None:
    """If glibc has no room for a thread's own heap, it tries again at every allocation."""
    try:
        import ctypes

        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
    except (ImportError, OSError, AttributeError):
        pass


def die_with(pipe: int) -> None:
    """Be killed when the writing end of this pipe closes, as it does when its holder dies."""
    from proover import kill_on_hangup

    kill_on_hangup(pipe, os.getpid())


def cores() -> int:
    """Those that this process may use: a cluster job gets only some of its node's."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
