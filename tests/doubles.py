"""Stand-ins for engines, where a test needs to know what they will say."""

import json
import re
from itertools import count

from voicesim.engines.llm import Llm

POINT = re.compile(r" Say: (.*?)\]")


class CueReadingLlm(Llm):
    """Says the cue's point, or a numbered line.

    `script` holds replies or errors to give first; `always` is one to give every time.
    """

    def __init__(self):
        self.script = []
        self.always = None
        self.prompts = []
        self._numbers = count(1)

    async def stream(self, messages, sampling):
        self.prompts.append("\n".join(message.content for message in messages))
        if sampling.max_tokens == 1:
            return
        if sampling.schema:
            yield json.dumps(_filled(sampling.schema, sampling.schema))
            return
        point = POINT.search(messages[-1].content)
        usual = point[1] if point else f"That makes {next(self._numbers)} things I can't say."
        reply = self.script.pop(0) if self.script else f"neutral plain {usual}"
        reply = reply if self.always is None else self.always
        if isinstance(reply, Exception):
            raise reply
        for start in range(0, len(reply), 3):
            yield reply[start : start + 3]


def _filled(schema, root):
    if "$ref" in schema:
        return _filled(root["$defs"][schema["$ref"].rpartition("/")[2]], root)
    if "anyOf" in schema:
        return _filled(schema["anyOf"][0], root)
    if "enum" in schema:
        return schema["enum"][0]
    if schema["type"] == "object":
        return {name: _filled(part, root) for name, part in schema["properties"].items()}
    if schema["type"] == "array":
        return [_filled(schema["items"], root)] * schema.get("minItems", 0)
    return {"string": "I wonder.", "boolean": True}.get(schema["type"], schema.get("minimum", 0))
