// A panic or a lack of memory leaves the wasm in no state to go on. The game is stored, so a reload resumes it.

let hasCrashed = false;

/**
 * The wasm passes each of its handlers through this.
 * @param {(event: unknown) => void} handler
 * @returns {(event?: unknown) => void}
 */
function guarded(handler) {
  return (event) => {
    try {
      if (!hasCrashed) {
        handler(event);
      }
    } catch (error) {
      showCrash();
      throw error;
    }
  };
}

/** @returns {void} */
function showCrash() {
  hasCrashed = true;
  parseGuide();
  const message = /** @type {HTMLElement} */ (document.getElementById("crashed"));
  document.querySelectorAll("button, input").forEach((control) => control.toggleAttribute("disabled", !message.contains(control)));
  ["data-status", "inert"].forEach((name) => /** @type {HTMLElement} */ (document.getElementById("game")).removeAttribute(name));
  // The screens are gone with the game, so the guide reads as one document under the message.
  delete document.documentElement.dataset.app;
  message.hidden = false;
  const buttons = message.querySelectorAll("button");
  buttons.forEach((button) => {
    // In case the stored game is the cause, one button's value asks for a new one.
    button.onclick = () => reloadAt(button.value);
  });
  buttons[0].focus();
}
