"""Work that would never end must stop for a timeout or Ctrl-C, and let other threads run meanwhile."""

import signal
import threading

import pytest

import verbal

# Solutions are so rare, if there are any, that no search meets one.
ENDLESS = verbal.Puzzle("digitsum(ABCDEFGHIJKLM * NOPQRSTUVWXYZ) = 2", base=36)

JOBS = {
    "count": ENDLESS.count,
    "solve": ENDLESS.solve,
    "solutions": lambda **limits: next(ENDLESS.solutions(**limits)),
    "check": lambda **limits: ENDLESS.check({}, **limits),
    "count_all": lambda **limits: verbal.count_all([ENDLESS] * 3, **limits),
    "sheet": lambda **limits: verbal.sheet([ENDLESS], **limits),
    "generate": lambda **limits: list(verbal.generate(english=(1, 99), terms=30, **limits)),
}


@pytest.mark.parametrize("job", JOBS)
def test_a_timeout_ends_it(job):
    with pytest.raises(TimeoutError):
        JOBS[job](timeout=0.05)


@pytest.mark.parametrize("job", JOBS)
def test_ctrl_c_ends_it(job):
    # A shell may start the tests with the signal ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer's thread can only run if the job has released the interpreter's lock.
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.1, signal.raise_signal, [signal.SIGINT]).start()
        JOBS[job]()


@pytest.mark.parametrize("method", ["explain", "hint"])
def test_the_explainer_takes_a_timeout(method):
    with pytest.raises(TimeoutError):
        getattr(ENDLESS, method)(timeout=0)


@pytest.mark.parametrize("timeout", [-1, float("nan")])
def test_a_timeout_must_make_sense(timeout):
    with pytest.raises(ValueError, match="timeout"):
        ENDLESS.count(timeout=timeout)
