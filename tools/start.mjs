import "./build.mjs";

// The command reads this script's own arguments, so `npm start -- --port 8080` works.
await import(new URL("../lib/cli.js", import.meta.url).href);
