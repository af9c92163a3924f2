// How the page shows who it is for. The key stands after the "#", which a browser never requests.

export function credentials() {
  return { key: location.hash.slice(1, 200) };
}

/**
 * The editor and the game that was started there have one key.
 * @param {string} page
 */
export const addressOf = (page) => page + location.hash;

// Another link that is opened in this tab changes only the key, and would not load by itself.
addEventListener("hashchange", () => location.reload());
