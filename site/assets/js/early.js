// Keeps a press on a column that comes before the game is ready. start.js plays it. It is ES5, as unsupported.js is.

// A page that the browser has saved claims to be ready before it is.
/** @type {HTMLElement} */ (document.getElementById("game")).removeAttribute("data-status");

[].forEach.call(document.querySelectorAll("#game [data-column]"), function (/** @type {Element} */ column) {
  column.removeAttribute("disabled");
  column.addEventListener("click", function () {
    if (!document.querySelector("#game[data-status], [data-pressed]")) {
      column.setAttribute("data-pressed", "");
    }
  });
});
