// Runs before any other module of the app. Throwing is the only way to keep those from running.
import { isSupported } from "./support.js";

if (!isSupported()) throw new Error("This browser is too old for Rollwise");
