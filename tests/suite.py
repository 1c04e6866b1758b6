"""How the suite runs: on how many cores, in which order, and whether a test may skip. A pytest plugin."""

import gc
import os
import sys
from collections import Counter
from pathlib import Path

import pytest

TESTS = Path(__file__).parent
MOST_WORKERS = 8
MEMORY_EACH = 700 * 2**20  # with its browser


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail any test that would skip, as CI does")


@pytest.hookimpl(tryfirst=True)
def pytest_xdist_auto_num_workers(config):
    """The whole suite takes every core, and a part of it starts at once in this process."""
    paths = [(config.invocation_params.dir / argument).resolve() for argument in config.args]
    if config.option.keyword or not any(TESTS.is_relative_to(path) for path in paths):
        return 0
    workers = min((os.cpu_count() or 1) + 2, MOST_WORKERS)  # two more, as many tests wait for a process
    if sys.platform == "linux":  # a Zero has four cores, and memory for one
        workers = min(workers, os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // MEMORY_EACH)
    return workers


def pytest_collection_modifyitems(items):
    """The page's tests are the longest, so they come first, and together, so that a browser lasts."""
    items.sort(key=lambda item: not item.path.is_relative_to(TESTS / "page"))


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """Or each collection of garbage would walk through every test and every library."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.enable()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.option.no_skips:
        _file, _line, reason = report.longrepr
        report.outcome, report.longrepr = "failed", f"{reason} (and --no-skips was given)"
    return report


def pytest_terminal_summary(terminalreporter):
    """Each reason for skipping once. pytest's own -rs would give a line to each of the page's tests."""
    reasons = Counter(report.longrepr[2] for report in terminalreporter.stats.get("skipped", []))
    for reason, count in reasons.most_common():
        terminalreporter.write_line(f"{count:3} {reason}", yellow=True)
