// Starts the built site and Chromium. Plain JavaScript, so that the benchmarks can use it too.
import { once } from "node:events";
import { createServer } from "node:http";
import { chromium } from "playwright-core";
import sirv from "sirv";
import { findChromium } from "../../../scripts/toolchain/browser.mjs";

/** Serves `handler` on a free loopback port. Each call is another origin. */
export async function listen(handler) {
  const server = createServer(handler);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

/** Serves a folder from a sub-path with no CORS headers, as a plain static host would. */
export async function serveSite(folder = "dist") {
  const base = "/some/path/";
  const files = sirv(folder, { dev: true });
  const server = await listen((request, response) => {
    if (!request.url.startsWith(base)) return response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    files(request, response);
  });
  return { ...server, url: server.origin + base };
}

export const launchChromium = () => chromium.launch({ executablePath: findChromium() });

export const DESKTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

export const answerOf = (page) => page.getByRole("status", { name: /^(Answer|답)$/ });
export const inputOf = (page) => page.getByRole("textbox", { name: /^(Input|입력)$/ });
export const drawingOf = (page) => page.getByLabel(/^(Drawing|그림)$/);

export const solvedOn = (page) => answerOf(page).and(page.locator('[aria-busy="false"]')).waitFor();
