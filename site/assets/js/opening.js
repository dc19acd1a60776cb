// Runs before the guide is parsed. Laying the guide out takes a slow phone longer than all the rest, so
// its pages wait for the game, unless the browser has a place in them to scroll to. start.js ends the wait.
if (/^(#play=.*)?$/.test(location.hash) && !(performance.navigation && performance.navigation.type)) {
  document.documentElement.setAttribute("data-opening", "");
}
