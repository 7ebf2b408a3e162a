"""Converts one downloaded model: `python -m voicesim.engines.convert NAME WORK ADAPTER`."""

import shutil
import sys
from pathlib import Path

from voicesim.engines.catalogue import catalogue
from voicesim.engines.convert_llama import convert_llama
from voicesim.engines.convert_whisper import convert_whisper
from voicesim.engines.fetch import GGUF_NAME


def main(name: str, work: str, adapter: str) -> None:
    source, downloaded, ready = catalogue()[name], Path(work, "source"), Path(work, "ready")
    shutil.rmtree(ready, ignore_errors=True)
    ready.mkdir()
    if source.kind == "whisper":
        convert_whisper(downloaded, ready)
    elif source.kind == "llama":
        lora = Path(adapter) if adapter else None
        convert_llama(downloaded, ready / GGUF_NAME, source.quantization, lora)
    else:
        for file in source.files:
            shutil.copy(downloaded / file, ready)


if __name__ == "__main__":
    main(*sys.argv[1:])
