"""Runs `voicesim serve` as a user would."""

import os
import subprocess
import sys
from functools import cached_property

import httpx

# The check of the wheel names another Python. With -P it cannot import the checkout instead.
VOICESIM = [os.environ.get("VOICESIM_TEST_PYTHON", sys.executable), "-P", "-m", "voicesim"]


class Server:
    def __init__(self, data, pipeline):
        self.data = data
        self.env = os.environ | {"VOICESIM_DATA": str(data), "VOICESIM_PIPELINE": str(pipeline)}

    def __enter__(self):
        command = [*VOICESIM, "serve", "--port", "0"]
        self.process = subprocess.Popen(command, env=self.env, stdout=subprocess.PIPE, text=True)
        self.first_link = self.process.stdout.readline().removeprefix("Sign in: ").strip()
        assert self.first_link, "the server did not start"
        self.url = self.first_link.partition("/signin")[0]
        return self

    def __exit__(self, *_):
        self.process.terminate()
        try:
            self.process.communicate(timeout=30)
        finally:
            self.process.kill()

    def run(self, *arguments):
        command = [*VOICESIM, *arguments]
        return subprocess.check_output(command, env=self.env, text=True).strip()

    def link(self):
        """A fresh sign-in link for the first administrator."""
        return self.run("link", "--port", self.url.rpartition(":")[2]).removeprefix("Sign in: ")

    @cached_property
    def token(self):
        return self.run("token")

    def client(self):
        headers = {"Authorization": f"Bearer {self.token}"}
        return httpx.Client(base_url=self.url, headers=headers, timeout=120, trust_env=False)
