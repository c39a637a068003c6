import time
from contextlib import closing
from http.client import HTTPConnection

import httpx


def test_an_idle_connection_outlasts_the_time_that_a_client_keeps_it(server):
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        for pause in (0, httpx.Limits().keepalive_expiry + 1):
            time.sleep(pause)
            connection.request("GET", "/health")
            with connection.getresponse() as response:
                response.read()
                assert response.status == 200
