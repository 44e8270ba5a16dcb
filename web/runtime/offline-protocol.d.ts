/** The service worker's reply to a page that names its build. */
interface OfflineReport {
  /** The build that the next launch will get. */
  build: string;
  /** Whether every file of that build is on the device. */
  complete: boolean;
}

/** Filled in by the builder: the name of this build, and its files. */
declare const BUILD: string;
declare const PRECACHE: { url: string; revision: string | null; integrity: string }[];
