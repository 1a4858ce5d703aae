// The judge's own night music. The file stays in this browser, and is never sent anywhere.

function inStore(use) {
  return new Promise((done) => {
    const opening = indexedDB.open("sound");
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    opening.onerror = () => done(null);
    opening.onsuccess = () => {
      try {
        const request = use(opening.result.transaction("files", "readwrite").objectStore("files"));
        request.onsuccess = request.onerror = () => done(request.result);
      } catch (_refused) {
        done(null);
      }
    };
  }).catch(() => null); // A private window may have no storage. The music then lasts until a reload.
}

function isPlayable(url) {
  return new Promise((done) => {
    const probe = new Audio();
    probe.preload = "metadata";
    probe.onloadedmetadata = () => done(true);
    probe.onerror = () => done(false);
    probe.src = url;
    probe.load();
  });
}

export const ownMusic = {
  name: "",
  url: "",

  use(file, url = file && URL.createObjectURL(file)) {
    if (this.url) URL.revokeObjectURL(this.url);
    this.name = file?.name ?? "";
    this.url = url ?? "";
  },

  async restore() {
    const file = await inStore((files) => files.get("night"));
    if (file) this.use(file);
  },

  // A file that cannot be played changes nothing.
  async choose(file) {
    const url = URL.createObjectURL(file);
    if (!(await isPlayable(url))) {
      URL.revokeObjectURL(url);
      return false;
    }
    this.use(file, url);
    await inStore((files) => files.put(file, "night"));
    return true;
  },

  drop() {
    this.use(null);
    return inStore((files) => files.delete("night"));
  },
};
