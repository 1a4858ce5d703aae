"""Notes what a page really plays through Web Audio, in a way that outlasts a reload."""

from games.voice import clips

# A sound's `level` is the product of the gains between it and the loudspeaker, and 0 once it has been disconnected.
EAR = """
Object.defineProperty(window, "speechSynthesis", {value: undefined});
const names = new WeakMap(), outlets = new WeakMap(), loops = [];
const wrap = (type, name, around) => {
  const original = type.prototype[name];
  type.prototype[name] = function (...values) {
    return around.call(this, original.bind(this), ...values);
  };
};
const level = (node) =>
  node instanceof AudioDestinationNode ? 1 : outlets.has(node) ? (node.gain?.value ?? 1) * level(outlets.get(node)) : 0;
window.played = () => JSON.parse(sessionStorage.played ?? "[]");
window.musicLevel = () => Math.max(0, ...loops.map(level));
wrap(Response, "arrayBuffer", async function (read) {
  const bytes = await read();
  names.set(bytes, this.url.match(/(\\w+)\\.mp3/)?.[1]);
  return bytes;
});
wrap(BaseAudioContext, "decodeAudioData", function (decode, bytes, done, failed) {
  return decode(bytes, (buffer) => done(names.set(buffer, names.get(bytes)) && buffer), failed);
});
wrap(AudioNode, "connect", function (connect, target) {
  outlets.set(this, target);
  return connect(target);
});
wrap(AudioNode, "disconnect", function (disconnect) {
  outlets.delete(this);
  disconnect();
});
wrap(AudioBufferSourceNode, "start", function (start, when, ...rest) {
  const name = names.get(this.buffer), from = Math.max(when ?? 0, this.context.currentTime);
  window.audio = this.context;
  if (this.loop) loops.push(this);
  else this.addEventListener("ended", () => {
    const isWhole = level(this) > 0 && this.context.currentTime - from > this.buffer.duration - 0.02;
    const page = performance.timeOrigin;
    const sound = {name, isWhole, from, seconds: this.buffer.duration, music: musicLevel(), page};
    sessionStorage.played = JSON.stringify([...played(), sound]);
  });
  window.onSound?.(name);
  start(when ?? 0, ...rest);
});
"""


class Ear:
    """For a browser with no speech synthesis, like WeChat on Android."""

    def __init__(self, device, language="en"):
        self.device, self.page = device, device.page
        self.page.add_init_script(f"{{{EAR}}}")
        self.names = {text: clip.name for text, clip in clips.recorded(language).items()}
        self.texts = {name: text for text, name in self.names.items()}

    @property
    def sounds(self):
        """Each has a `text`, which for a chime is its file's name."""
        return [
            sound | {"text": self.texts.get(sound["name"], sound["name"])} for sound in self.page.evaluate("played()")
        ]

    @property
    def speech(self):
        return [sound for sound in self.sounds if sound["name"] in self.texts]

    @property
    def chimes(self):
        return [sound["name"] for sound in self.sounds if sound["name"] not in self.texts]

    def until(self, condition):
        try:
            self.device.until(condition)
        except AssertionError as error:
            error.add_note(f"It had played {[sound['text'] for sound in self.sounds]}")
            raise

    def hears(self, text):
        self.until(f"played().some((sound) => sound.name === '{self.names.get(text, text)}')")
