"""An event loop on which waiting takes no time, and real models' work takes none either."""

import asyncio
import selectors


class VirtualLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self._now, self._threads = 0.0, 0
        selector = selectors.DefaultSelector()
        really_select = selector.select

        def select(timeout):
            if self._threads and timeout != 0:
                return really_select(None)
            assert timeout is not None, "everything is waiting, and nothing will wake it"
            self._now += timeout
            return really_select(0)

        selector.select = select
        super().__init__(selector)

    def time(self):
        return self._now

    def run_in_executor(self, executor, func, *args):
        self._threads += 1
        future = super().run_in_executor(executor, func, *args)
        future.add_done_callback(self._thread_done)
        return future

    def _thread_done(self, _):
        self._threads -= 1


def run_virtually(script):
    """Fails if the script leaves a task behind."""
    loop = VirtualLoop()
    try:
        result = loop.run_until_complete(script)
        assert not asyncio.all_tasks(loop)
        return result
    finally:
        loop.close()
