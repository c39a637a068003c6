"""The server is killed, or told to stop, at a bad moment."""

import random
import signal
import time
from contextlib import ExitStack

import pytest

from tests.faults.support import PATIENCE_SECONDS, Crowd, streaming
from tests.support.server import Server, ok

KILLS = 8


def test_kill_9_under_load_loses_nothing_and_repeats_nothing(new_database, tmp_path):
    chance = random.Random(1)
    with Server(new_database()) as server:
        tables = [server.campaign("hinterlands"), server.campaign("hinterlands")]
        with Crowd(*tables * 3) as crowd:
            for _ in range(KILLS):
                crowd.wait_for(15)
                time.sleep(chance.uniform(0, 0.05))
                server.stop(signal.SIGKILL)
                server.start()
            crowd.wait_for(15)

        assert crowd.refusals == []
        assert len(crowd.retried) >= KILLS
        for gm in tables:
            crowd.assert_each_is_stored_once(gm, tmp_path)

        # A kill seldom falls between a commit and its answer, so play that case out as well.
        key, (gm, type, body) = next(iter(crowd.sent.items()))
        position = gm.read()["position"]
        again = ok(gm.post(f"/commands/{type}", body, {"Idempotency-Key": key}), 201)
        assert again == crowd.acknowledged[key]
        assert gm.read()["position"] == position


@pytest.mark.parametrize("workers", ["1", "2"])
def test_sigterm_ends_the_server_and_its_open_streams(new_database, workers):
    with Server(new_database(), "--workers", workers) as server, ExitStack() as opened:
        gm = server.campaign()
        streams = [opened.enter_context(streaming(gm, after=0)) for _ in range(10)]
        assert [next(stream)["position"] for stream in streams] == [1] * 10

        server.process.terminate()

        # A stream that was cut off, and not ended, would raise.
        assert [list(stream) for stream in streams] == [[]] * 10
        server.process.wait(PATIENCE_SECONDS)
        assert server.log == ""
