// Serves dist/ on loopback, and opens it in a browser if there is one. PORT chooses the port.
import { spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";

const dist = join(import.meta.dirname, "../dist");
const firstPage = "kinetic-sand.html";
const loopback = "127.0.0.1";

function openBrowser(url: string): void {
  const isMac = process.platform === "darwin";
  if (!isMac && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) return;
  spawn(isMac ? "open" : "xdg-open", [url], { stdio: "ignore", detached: true })
    .on("error", () => console.log("No browser could be started; open the address yourself."))
    .unref();
}

const server = createServer((request, response) => {
  const [path = "/"] = (request.url ?? "/").split("?");
  const page = path.slice(1) || firstPage;
  if (readdirSync(dist).includes(page)) {
    response.writeHead(200, { "content-type": "text/html; charset=utf-8", "cache-control": "no-store" });
    response.end(readFileSync(join(dist, page)));
  } else {
    response.writeHead(404).end("No such page.\n");
  }
});

server.on("listening", () => {
  const origin = `http://${loopback}:${(server.address() as AddressInfo).port}`;
  console.log(`Serving ${origin}/${firstPage} (Ctrl+C stops it)`);
  for (const page of readdirSync(dist).filter((name) => name !== firstPage))
    console.log(`    and ${origin}/${page}`);
  openBrowser(`${origin}/${firstPage}`);
});
server.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EADDRINUSE" || process.env.PORT) throw error;
  server.listen(0, loopback);
});
server.listen(Number(process.env.PORT ?? 8000), loopback);
