"""Serves calls of a Python solution. The protocol is in `protocol.rs`."""

from __future__ import annotations

import os
import sys
import threading
import time
from typing import Any, BinaryIO

import ladder_loading as loading
from ladder_replies import SOURCE_NAME, UnusableError, describe_error, describe_value

# Stack bytes to allow for each call that passes through C code.
FRAME_BYTES = 2048
# Enough for a call per word, on the main thread's small stack.
DEBUG_RECURSION_LIMIT = 6000

MODE, USER_PATH, RULES, FUNCTION, REFUSAL, REQUESTS, REPLIES, STACK_SIZE = sys.argv[1:]
# Only the debugger shows Python's own name for the file.
FILE_NAME = USER_PATH if MODE == "debug" else SOURCE_NAME


def serve(source: str, requests: BinaryIO, replies: BinaryIO) -> None:
    def reply(line: str) -> None:
        for stream in (sys.__stdout__, sys.__stderr__):
            if stream and not stream.closed:
                stream.flush()
        replies.write(line.replace("\n", "\x1e").encode(errors="replace") + b"\n")
        replies.flush()

    def call(function: Any, *arguments: object) -> object:
        return function(*arguments)

    names = loading.supplied_names(source)
    if MODE == "debug":
        from ladder_debugger import Debugger

        call = Debugger(FILE_NAME, source).call
    else:
        loading.refuse_breakpoints(source)
    reply(f"hello {os.getpid()}")

    owner, name, first_line = FUNCTION.split(".")
    try:
        tree = loading.parse(source, FILE_NAME)
        if MODE == "trace":
            from ladder_tracer import HOOK, Tracer

            tracer = names[HOOK] = Tracer(tree, name, int(first_line), reply)
        code = compile(tree, FILE_NAME, "exec", dont_inherit=True)
        if REFUSAL and name not in source:
            raise UnusableError(REFUSAL)
        loading.supply_the_rest(tree, code, names)
        exec(code, names)
        solver = loading.find_solver(names, owner, name, REFUSAL)
        collection = set if loading.wants_set(tree, names, owner, name, RULES) else list
    except BaseException as error:
        reply(describe_error(error, FILE_NAME, source))
        return
    reply("ready")

    for request in requests:
        begin, end, *listed = request.decode().split()
        words = collection(listed)
        if MODE == "trace":
            tracer.begin_call()
        try:
            started = time.perf_counter_ns()
            value = call(solver(), begin, end, words)
            line = f"answer {time.perf_counter_ns() - started} {describe_value(value)}"
        except BaseException as error:
            line = describe_error(error, FILE_NAME, source)
        reply(line)


def main() -> None:
    del sys.argv[1:]
    sys.stdout.reconfigure(line_buffering=True)  # type: ignore[union-attr]
    with open(os.path.join(os.path.dirname(__file__), SOURCE_NAME), encoding="utf-8") as file:
        source = file.read()
    with open(REQUESTS, "rb") as requests, open(REPLIES, "wb") as replies:
        if MODE == "debug":
            # Only the main thread hears Ctrl-C.
            sys.setrecursionlimit(DEBUG_RECURSION_LIMIT)
            serve(source, requests, replies)
            return
        sys.setrecursionlimit(int(STACK_SIZE) // FRAME_BYTES)
        # Windows allows only just under the largest size.
        threading.stack_size(int(STACK_SIZE) - 65536)
        server = threading.Thread(target=serve, args=(source, requests, replies))
        server.start()
        server.join()


if __name__ == "__main__":
    main()
