// What outlives a reload. A browser that forbids storage still plays, until the page is loaded again.

/** @type {(storage: () => Storage, name: string) => {read(): string, write(value: string): void}} */
function stored(storage, name) {
  let latest = "";
  return {
    read() {
      try {
        return storage().getItem(name) ?? latest;
      } catch {
        return latest;
      }
    },
    write(value) {
      latest = value;
      try {
        storage().setItem(name, value);
      } catch {
        // It is still in `latest`.
      }
    },
  };
}

export const token = stored(() => localStorage, "token");
// A draft goes with its tab, so that it cannot turn up in another evening's game.
export const draftKey = stored(() => sessionStorage, "draft key");
export const draftText = stored(() => sessionStorage, "draft text");
/** The last writing, until the game's receipt for it comes: see box.js. */
export const unheardWriting = stored(() => sessionStorage, "unheard writing");
