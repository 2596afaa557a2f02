// Bundles the page's scripts and styles. Usage: node bundle.mjs ESBUILD WEB OUT

import { createRequire } from "node:module";

const [esbuildFolder, web, outdir] = process.argv.slice(2);
const { build } = createRequire(import.meta.url)(esbuildFolder);

const shared = {
  absWorkingDir: web,
  outdir,
  bundle: true,
  minify: true,
  charset: "utf8",
  logLevel: "silent",
  target: ["chrome112", "firefox113", "safari16.4"],
};
const script = { ...shared, format: "iife", globalName: "script" };

try {
  await Promise.all([
    // An older syntax, so that a browser too old to play can still say so.
    build({ ...script, entryPoints: { loading: "loading/index.js" }, target: ["es2017"] }),
    build({ ...script, entryPoints: { worker: "worker/index.js" } }),
    build({ ...script, entryPoints: { app: "app.js" }, globalName: "arcadeApp" }),
    build({ ...shared, entryPoints: { page: "loading/page.css" } }),
  ]);
} catch ({ errors: [{ location, text }] }) {
  console.error(`Error: web/${location?.file}:${location?.line}: ${text}`);
  process.exit(1);
}
