// Says why the page cannot start where its own script never runs. That script is a module, and
// browsers load no module from a file, so this one is plain JavaScript.

function explain(reason) {
  document.getElementById("loading")?.remove();
  document.getElementById(reason)?.removeAttribute("hidden");
}

// Modules run before this event, so the page has begun by now if it ever will.
addEventListener("DOMContentLoaded", () => {
  if (location.protocol === "file:") explain("opened-as-a-file");
  else if (!document.documentElement.hasAttribute("data-started")) explain("failed");
});
