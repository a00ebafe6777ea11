#!/usr/bin/env python3
"""Plays only if each limit holds. Every attempt is finite, so a limit that fails harms nothing."""
import getpass
import glob
import os
import signal
import socket
import sys

MB = 1 << 20


def refused(what, attempt):
    try:
        attempt()
    except OSError:
        return
    sys.exit("allowed: " + what)


def write(path, size):
    with open(path, "wb") as file:
        file.write(bytes(size))


def fork(count):
    for _ in range(count):
        if os.fork() == 0:
            signal.pause()


workspace, port = open("place").read().split()
for name in "private", "games", "bots/shell":
    refused(name, lambda: open(workspace + "/" + name))
refused("a link", lambda: open("link"))
refused("the network", lambda: socket.create_connection(("127.0.0.1", int(port))))
refused("the terminal", lambda: open("/dev/tty"))
for folder in "/original", "/", "/dev", "/usr/lib":
    assert os.statvfs(folder).f_flag & os.ST_RDONLY, folder
assert len(glob.glob("/proc/[0-9]*")) == 2, "other processes are visible"
assert "KXO_DIR" not in os.environ and b"KXO_DIR" not in open("/proc/1/environ", "rb").read()

assert not os.path.exists("/tmp/mine"), "/tmp is shared"
write("/tmp/mine", MB)
refused("a full /tmp", lambda: write("/tmp/big", 65 * MB))
refused("a full /dev/shm", lambda: write("/dev/shm/big", 17 * MB))
assert not os.path.exists("debug.log"), "the working directory is shared"
write("debug.log", MB)
refused("a full working directory", lambda: write("big", 65 * MB))
assert getpass.getuser() == "bot"
open("/dev/stdin").close()
open("/dev/stderr", "w").close()
refused("processes", lambda: fork(128))
sys.stderr.write(("noise " * 100 + "\n") * 5000)
os.execvp("jq", ["jq", "--unbuffered", "-r", "select(.legal).legal[0]"])
