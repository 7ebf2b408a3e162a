"""The embedded LLM's process: reads settings, prints its address, and lives until stdin closes."""

import json
import os
import signal
import sys

import xllamacpp


def main() -> None:
    # Ctrl-C reaches the whole process group, and the parent still needs us while it winds down.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Audio, Whisper and Piper come first: they are short, and the reply waits for them.
    if hasattr(os, "nice"):
        os.nice(10)
    settings = json.loads(sys.stdin.readline())
    params = xllamacpp.CommonParams()
    params.model.path = settings["model"]
    params.api_keys = [settings["key"]]
    params.port = 0
    params.n_parallel = settings["slots"]
    params.n_ctx = settings["slots"] * settings["context_tokens"]
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = settings["threads"]
    # A cancelled prefill stops only at the end of a batch.
    params.n_batch = params.n_ubatch = 16
    params.n_cache_reuse = 16
    params.cache_ram_mib = 0
    params.cache_idle_slots = False
    # The weights are repacked for the CPU, so mapping the file too would hold them twice.
    params.load_mode = xllamacpp.llama_load_mode.LLAMA_LOAD_MODE_NONE
    # On a CPU, flash attention is a fifth slower at these lengths.
    params.flash_attn_type = xllamacpp.llama_flash_attn_type.LLAMA_FLASH_ATTN_TYPE_DISABLED
    params.fit_params = False
    params.ui = False
    params.endpoint_slots = False
    params.verbosity = 0
    server = xllamacpp.Server(params)
    print(server.listening_address, flush=True)
    sys.stdin.read()
    os._exit(0)


if __name__ == "__main__":
    main()
