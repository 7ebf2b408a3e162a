# Everything on this machine: two cores and 4 GB are enough.
hearing:
  model: whisper-base.en
  min_window_s: 4
  transcript_model: whisper-small.en
llm:
  model: smollm2-1.7b
  adapter: actor-1.7b
voices: [kristin, ljspeech, john, norman, bryce, cori]
