/** A file of the site: its length on the server, and its length once gunzipped. */
export interface SiteFile {
  url: string;
  bytes?: number;
  size?: number;
}

export interface Card {
  name: string;
  colour: string;
  poster?: string;
  /** By language. */
  titles: Record<string, string>;
}

/** What builder/site/ tells the page about one build. Every `url` is relative to `folder`. */
export interface Site {
  folder: string;
  /** The launcher's heading, by language. */
  titles: Record<string, string>;
  cards: Card[];
  /** The bundle of web/app.js. */
  app: SiteFile;
  /** The runtime's files, for web/python/. */
  manifest: Parameters<typeof import("../python/index.js").startPython>[0]["manifest"];
  /** What Python may ask for, by name. */
  onDemand: Record<string, SiteFile>;
  /** Only under `pygbag .`, whose page has no styles of its own. */
  preview?: { style: string };
}

export interface Status {
  screen: string;
  game: string | null;
  mode: string | null;
  tick: number;
  score: number;
}
