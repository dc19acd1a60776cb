// The guide's pages are built inside <noscript>, where a browser with scripts reads them as plain text, so that the game
// opens sooner. This is ES5, because a browser that cannot run the game still shows the guide.

/**
 * Turns the pages into elements. Whatever needs them calls this first.
 * @returns {void}
 */
function parseGuide() {
  var holder = document.querySelector("#guide > noscript");
  if (holder) {
    // The controls are built disabled, and stay so until the game runs.
    var isRunning = document.querySelector(".to-study:enabled");
    holder.outerHTML = holder.textContent || "";
    var controls = isRunning ? document.querySelectorAll("#guide [disabled]") : [];
    for (var index = 0; index < controls.length; index++) {
      controls[index].removeAttribute("disabled");
    }
  }
}

addEventListener("beforeprint", parseGuide);
