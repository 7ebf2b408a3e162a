# Speech on this machine, and the words from any server with the OpenAI chat protocol. What the
# learner says goes to that server. Copy this file, and set `url` and `model` to yours.
hearing:
  model: whisper-base.en
  min_window_s: 4
  transcript_model: whisper-small.en
llm:
  url: http://127.0.0.1:11434/v1
  model: llama3.1
  # key_variable: OPENAI_API_KEY
voices: [kristin, ljspeech, john, norman, bryce, cori]
# With a fast LLM: think, and check each reply against the principles, before speaking.
deliberate: false
