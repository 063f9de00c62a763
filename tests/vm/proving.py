"""The command that runs proofs, for the package and for the card alike."""

import argparse
import multiprocessing
import os
import shutil
import subprocess
import sys
import tempfile
import time
from itertools import chain
from pathlib import Path

from image.layers import CACHE, REPOSITORY, BuildError
from tests.vm.machine import ProofError


def main(name, tools, packages, make_table, always, proofs, alone=(), machines=1):
    """`make_table` is given a scratch folder and one for the results.

    Each of the `machines` begins with `always`, and they share the `proofs` out. Those in `alone` come last.
    """
    names = [proof.__name__ for proof in (*proofs, *alone)]
    parser = argparse.ArgumentParser(description=sys.modules["__main__"].__doc__)
    parser.add_argument("proofs", nargs="*", metavar="PROOF", help=f"only these, of: {', '.join(names)}")
    chosen = parser.parse_args().proofs or names
    if unknown := set(chosen) - set(names):
        parser.error(f"no proof is called {min(unknown)}; there are {', '.join(names)}")
    if os.geteuid() != 0:
        sys.exit(f"Building the machine's disk needs root: sudo make {name}-test")
    if not all(map(shutil.which, tools)):
        sys.exit(f"This needs: apt install {packages}")
    out = REPOSITORY / "build" / name
    shutil.rmtree(out, ignore_errors=True)
    for folder in (out, CACHE):
        folder.mkdir(parents=True, exist_ok=True)
    try:
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            wanted, last = ([proof for proof in some if proof.__name__ in chosen] for some in (proofs, alone))
            tables = []
            for number in range(min(machines, len(wanted)) or 1):
                folders = Path(scratch, str(number)), out / str(number) if machines > 1 else out
                for folder in folders:
                    folder.mkdir(exist_ok=True)
                tables.append(make_table(*folders))
            passed = share_out(tables, always, wanted, last)
    except (BuildError, subprocess.CalledProcessError) as error:
        sys.exit(f"FAIL  {error}")
    print(f"Screenshots and logs are in {out}")
    sys.exit(0 if passed else 1)


def share_out(tables, always, proofs, last):
    """Whichever table is free takes the next proof. Each has a process, since a proof may set variables."""
    forks = multiprocessing.get_context("fork")
    taken = forks.Value("i")

    def take():
        with taken.get_lock():
            taken.value += 1
            return proofs[taken.value - 1] if taken.value <= len(proofs) else None

    def work(table, then=()):
        return prove(table, chain(always, iter(take, None), then))

    def when_alone():
        for other in others:
            other.join()
        yield from last

    others = [forks.Process(target=lambda table=table: sys.exit(not work(table))) for table in tables[1:]]
    for other in others:
        other.start()
    passed = work(tables[0], when_alone())
    for other in others:
        other.join()
    return passed and not any(other.exitcode for other in others)


def prove(table, proofs):
    """Stops at the first failure, since each proof builds on the one before."""
    try:
        for proof in proofs:
            started = time.monotonic()
            try:
                print(
                    f"ok    {proof.__name__}: {proof(table)} ({time.monotonic() - started:.0f} s)", flush=True
                )
            except (ProofError, OSError) as error:
                print(f"FAIL  {proof.__name__}: {error}", flush=True)
                if table.machine.running:
                    table.machine.screenshot("failure")
                return False
        return True
    finally:
        table.machine.pull_plug()
