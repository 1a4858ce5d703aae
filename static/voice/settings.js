// What this device plays and how loudly, kept in its browser. A browser that refuses storage forgets it at a reload.

const VOLUMES = { voice: 100, night: 70, dawn: 70, warning: 60, timeUp: 70 };

export function recall(storage, key, fallback) {
  try {
    return JSON.parse(window[storage].getItem(key)) ?? fallback;
  } catch (_refused) {
    return fallback;
  }
}

export function keep(storage, key, value) {
  try {
    window[storage].setItem(key, JSON.stringify(value));
  } catch (_refused) {
    // The value still holds for as long as this page is open.
  }
}

const chosen = { volumes: {}, switches: {}, ...recall("localStorage", "sound", {}) };

export const settings = {
  isSpeaker: false,

  volume: (name) => chosen.volumes[name] ?? VOLUMES[name],

  // Until a switch is set, the device that speaks plays everything, and a judge's page rings when time is up.
  isOn(name) {
    const isRung = name === "timeUp" && !!document.querySelector("[data-alarm]");
    return chosen.switches[name] ?? (name !== "ownVoice" && (this.isSpeaker || isRung));
  },

  set(group, name, value) {
    chosen[group][name] = value;
    keep("localStorage", "sound", chosen);
  },
};
