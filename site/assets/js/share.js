// Hands a game to the system's share sheet, or else to the clipboard. The page shows the text too, so a
// refusal by both needs no answer.

/**
 * The wasm calls this.
 * @param {string} text
 * @param {boolean} isLink Whether its last line is a link.
 * @param {() => void} onSent
 * @param {() => void} onCopied
 * @returns {Promise<void>}
 */
async function shareOrCopy(text, isLink, onSent, onCopied) {
  const lines = text.split("\n");
  const url = lines.pop();
  try {
    if (isLink) {
      // Older Firefox for Android passes on only the url.
      await navigator.share(lines.length ? { text: lines.join("\n"), url } : { url });
      return onSent();
    }
  } catch (error) {
    // The player has closed the sheet. Any other error means that there is no sheet, or that it was refused.
    if (/** @type {Error} */ (error).name === "AbortError") {
      return;
    }
  }
  try {
    await navigator.clipboard.writeText(text);
    onCopied();
  } catch {
    // An Android web view allows only this. The text is selected by now, and the wasm hears of the copy.
    document.execCommand("copy");
  }
}
