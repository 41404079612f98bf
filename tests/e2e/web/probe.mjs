// Runs inside the page before the game does, and listens at the edge of the WebAssembly module.
// So the page that is tested is the one that ships, with nothing built into it for tests.

export function installProbe() {
  const probe = (window.probe = { calls: [], unanswered: 0, wakesIn: Infinity });
  const instantiate = WebAssembly.instantiate;

  function listenToFrames(page) {
    const memory = () => probe.exports.memory.buffer;
    const listeners = {
      bytes: (start, size) => probe.onBytes?.(new TextDecoder().decode(memory().slice(start, start + size))),
      screen(start, columns, rows) {
        probe.screen = { columns, rows, cells: new Uint32Array(memory().slice(start, start + columns * rows * 12)) };
      },
      storage: () => probe.unanswered++,
      download: () => probe.unanswered++,
      share_link: () => probe.unanswered++,
      wake_at: (time) => (probe.wakesIn = time - performance.now()),
    };
    for (const [name, listen] of Object.entries(listeners)) {
      const original = page[name];
      page[name] = (...numbers) => (listen(...numbers), original(...numbers));
    }
  }

  function listenToInput(exports) {
    const listened = { ...exports };
    for (const [name, original] of Object.entries(exports)) {
      if (typeof original !== 'function' || ['reserve', 'set_time', 'paint'].includes(name)) continue;
      listened[name] = (...numbers) => {
        probe.calls.push(name);
        probe.wakesIn = Infinity;
        if (name === 'stored') probe.unanswered--;
        return original(...numbers);
      };
    }
    return listened;
  }

  WebAssembly.instantiate = async (bytes, imports) => {
    if (!imports.page) return instantiate(bytes, imports); // the decompressor's
    listenToFrames(imports.page);
    probe.exports = (await instantiate(bytes, imports)).instance.exports;
    return { instance: { exports: listenToInput(probe.exports) } };
  };

  /** The screen as rows of text, one character for each cell. */
  probe.rows = () => {
    const { columns, rows, cells } = probe.screen;
    const glyph = (row, column) => String.fromCodePoint(cells[(row * columns + column) * 3]);
    return Array.from({ length: rows }, (_, row) => Array.from({ length: columns }, (_, x) => glyph(row, x)).join(''));
  };

  /** Plays a run file's log in the module, and gives the last hash or what went wrong. */
  probe.verify = (text) => {
    const bytes = new TextEncoder().encode(text);
    const start = probe.exports.reserve(bytes.length);
    new Uint8Array(probe.exports.memory.buffer).set(bytes, start);
    let result;
    probe.onBytes = (sent) => (result = sent);
    probe.exports.verify();
    probe.onBytes = undefined;
    return result;
  };
}
