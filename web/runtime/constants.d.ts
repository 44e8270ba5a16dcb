/** Filled in by the builder: the browsers that the scripts are built for, as a list in words. */
declare const OLDEST_BROWSERS: string;
