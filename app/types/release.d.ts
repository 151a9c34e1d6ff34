/** Set by the server, at the head of the service worker. */
declare const RELEASE: { prefix: string; files: string[] };
