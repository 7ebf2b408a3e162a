# The smallest real models, for tests. The client makes little sense.
hearing:
  model: whisper-tiny
llm:
  model: smollm2-135m
voices: [kristin]
