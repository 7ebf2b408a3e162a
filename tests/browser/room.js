// Stands in for a classroom: its microphone hears `speak`, and the page's own playback as an echo.
(() => {
  let air;
  const room = () => (air ??= new GainNode(new AudioContext()));
  const start = AudioBufferSourceNode.prototype.start;
  const sound = (buffer, gain) => {
    const source = new AudioBufferSourceNode(room().context, { buffer });
    source.connect(new GainNode(room().context, { gain })).connect(room());
    start.call(source);
    return new Promise((resolve) => source.addEventListener("ended", () => resolve()));
  };
  AudioBufferSourceNode.prototype.start = function (...when) {
    if (window.echoGain) sound(this.buffer, window.echoGain);
    start.apply(this, when);
  };
  navigator.mediaDevices.getUserMedia = async () => {
    const microphone = room().context.createMediaStreamDestination();
    room().connect(microphone);
    return microphone.stream;
  };
  window.speak = async (wav) => {
    const bytes = Uint8Array.from(atob(wav), (sign) => sign.charCodeAt(0));
    await sound(await room().context.decodeAudioData(bytes.buffer), 1);
  };
})();
