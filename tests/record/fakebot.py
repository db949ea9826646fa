"""A bot that speaks the real protocol, and misbehaves to order. Its arguments are KEY=VALUE:

    do=ACT at=R   does one of the functions below before it answers round R (0 is the placement)
    say=TEXT      answers that round with this text instead
    delay=S       thinks this long in every round
    copy=FILE     writes down every byte that it reads
    family=FILE   starts a child and a daemon, then writes all three process ids
"""

import os
import sys
import time

OPTIONS = dict(word.split("=", 1) for word in sys.argv[1:])


def say(text):
    sys.stdout.buffer.write(os.fsencode(text) + b"\n")
    sys.stdout.flush()


def publish(path, text):
    with open(path + ".part", "w") as file:
        file.write(text)
    os.rename(path + ".part", path)


def hang():
    publish("hanging", "")
    time.sleep(600)


def leave():
    print("last words", file=sys.stderr, flush=True)
    os._exit(3)


def crash():
    os.kill(os.getpid(), 9)


def close_output():
    os.close(1)
    hang()


def endless_line():
    while True:
        os.write(1, b"N" * 4096)


def endless_notes():
    while True:
        os.write(1, b"note again\n" * 400)


def many_notes():
    say("\n".join(["note " + "n" * 1023] * 1100))


def odd_notes():
    say("note first\r\nNOTE \x1b[2J\udcff")


def flood_errors():
    sys.stderr.write("e" * 999_996 + "END\n")
    sys.stderr.flush()


def forget_to_flush():
    unflushed = open(1, "w", closefd=False)
    unflushed.write("NN\n")
    hang()


def stop_reading():
    while True:
        say("NN")


def pause():
    time.sleep(0.3)


def await_release():
    publish("waiting", "")
    while not os.path.exists("released"):
        time.sleep(0.005)


def list_descriptors():
    names = sorted(os.listdir("/proc/self/fd"), key=int)
    say("note " + " ".join(name for name in names if os.path.exists(f"/proc/self/fd/{name}")))


def start_family(path):
    ids = [os.getpid()]
    for is_daemon in (False, True):
        reader, writer = os.pipe()
        if os.fork() == 0:
            if is_daemon:
                os.setsid()
                if os.fork() != 0:
                    os._exit(0)
            os.write(writer, b"%d" % os.getpid())
            time.sleep(600)
            os._exit(0)
        ids.append(int(os.read(reader, 20)))
    publish(path, " ".join(map(str, ids)))


def answer(number, text):
    time.sleep(float(OPTIONS.get("delay", 0)))
    if number == int(OPTIONS.get("at", -1)):
        if "do" in OPTIONS:
            globals()[OPTIONS["do"]]()
        text = OPTIONS.get("say", text)
    say(text)


def main():
    if "family" in OPTIONS:
        start_family(OPTIONS["family"])
    copy = open(OPTIONS["copy"], "wb", buffering=0) if "copy" in OPTIONS else None
    for line in sys.stdin.buffer:
        if copy:
            copy.write(line)
        keyword, *words = line.decode().split()
        if keyword == "game":
            robots = int(dict(word.split("=") for word in words)["robots"])
        elif keyword == "place":
            answer(0, " ".join(["1,1"] * robots))
        elif keyword == "round":
            number = int(words[0])
        elif keyword == "go":
            answer(number, "EESSWWNN"[(number - 1) % 8] * robots)


main()
