// Pages and the service worker sit in the site's own folder, and other workers in its assets/.
const folder = new URL(".", location.href).pathname;
const home = "DedicatedWorkerGlobalScope" in globalThis ? folder.replace(/assets\/$/, "") : folder;

/**
 * Starts the name of every cache, database, lock and channel of this copy of Rollwise. One origin
 * may hold other apps, and other copies under other paths.
 */
export const PREFIX = `rollwise:${home}:`;
