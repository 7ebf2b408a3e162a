/** Posts its input as mono int16, at the rate and in the lengths asked for. */
class Capture extends AudioWorkletProcessor {
  constructor({ processorOptions: { rate, messageSamples } }) {
    super();
    this.step = sampleRate / rate;
    this.message = new Int16Array(messageSamples);
    this.filled = 0;
    // Where the next output sample falls, after the previous input sample.
    this.position = 0;
    this.previous = 0;
    this.silence = new Float32Array(128);
  }

  process([[channel = this.silence]]) {
    for (const sample of channel) {
      for (; this.position < 1; this.position += this.step) {
        this.add(this.previous + (sample - this.previous) * this.position);
      }
      this.position -= 1;
      this.previous = sample;
    }
    return true;
  }

  add(sample) {
    this.message[this.filled++] = Math.max(-1, Math.min(1, sample)) * 32767;
    if (this.filled === this.message.length) {
      this.port.postMessage(this.message);
      this.filled = 0;
    }
  }
}

registerProcessor("capture", Capture);
