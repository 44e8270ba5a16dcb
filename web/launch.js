import "./runtime/gate.js";
// Python is the slowest thing to start, so it goes first.
import "./runtime/python.js";
import "./main.js";
