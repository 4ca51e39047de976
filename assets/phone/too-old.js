// Written for the oldest browsers, which pass over the other scripts or cannot read them.

// biome-ignore lint/complexity/useArrowFunction: an old browser has none
window.addEventListener("load", function () {
  var words = document.getElementById("door-words");
  if (!words || document.documentElement.getAttribute("data-started")) return;
  words.textContent =
    "This browser is too old to play. An iPhone or iPad needs iOS 15 or newer, and anything else a browser " +
    "from 2022 or later. If yours is that new, load the page again.";
});
