// `serve` adds this to each page. It reloads the page after a good build, and shows errors and slow proofs.
(() => {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  // A copy saved from this page must not carry it.
  script.remove();
  const panel = document.createElement("pre");
  panel.id = "live:errors";
  panel.dir = "ltr";
  panel.setAttribute("role", "alert");
  panel.style.cssText = `position: fixed; z-index: 9; left: 0; right: 0; bottom: 0; max-height: 45vh; margin: 0;
    padding: 16px; overflow: auto; border-top: 4px solid #e5383b; background: #14151c; color: #fff;
    font: 14px/1.6 monospace; white-space: pre-wrap; overflow-wrap: anywhere`;

  /** @returns {Promise<number>} How many milliseconds to wait before asking again. */
  async function ask() {
    const response = await fetch("/live-reload");
    if (!response.ok) {
      return 5000;
    }
    const [first, ...lines] = (await response.text()).split("\n");
    const [version, state] = first.split(" ");
    const notice = lines.join("\n");
    if (version !== script.dataset.version) {
      location.reload();
      return 5000;
    }
    if (!notice) {
      panel.remove();
    } else if (!panel.isConnected || panel.textContent !== notice) {
      panel.textContent = notice;
      panel.style.borderTopColor = state === "proving" ? "#ffe14d" : "#e5383b";
      document.body.append(panel);
    }
    return 150;
  }

  /** @returns {Promise<void>} */
  async function follow() {
    // While the server is down, the game plays on.
    setTimeout(follow, await ask().catch(() => 2000));
  }
  follow();
})();
