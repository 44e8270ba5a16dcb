import "./startup/gate.js";
// Python is the slowest thing to start, so it goes first.
import "./python/python.js";
import "./main.js";
