// Says why the game cannot run. It is ES5, for the browsers that cannot even parse the game's script.
(function () {
  /** @returns {void} */
  function explain() {
    var message = document.querySelector("#game:not([data-status]) #crashed[hidden] + #unsupported");
    if (message) {
      message.removeAttribute("hidden");
      // There are no screens without the game, so the guide reads as one document.
      document.documentElement.removeAttribute("data-app");
      parseGuide();
      var columns = document.querySelectorAll("#game [data-column]");
      for (var index = 0; index < columns.length; index++) {
        columns[index].setAttribute("disabled", "");
        columns[index].removeAttribute("data-pressed");
      }
    }
  }
  addEventListener("error", explain);
  addEventListener("unhandledrejection", explain);
  if (!window.WebAssembly || !("noModule" in HTMLScriptElement.prototype)) {
    explain();
  }
})();
