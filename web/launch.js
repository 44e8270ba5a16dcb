import "./runtime/gate.js";
// Python is the slowest thing to start, so it goes first.
import "./runtime/python.js";
import "./main.js";

// For runtime/fallback.js. It goes last, as a script that was cut off may still parse and begin.
document.documentElement.dataset.started = "";
