import { listen } from "./site.mjs";

/**
 * A loopback server that lists its requests, and a program that tries to reach it, the page and storage. The program
 * ends by throwing what it was allowed to do.
 */
export async function escapeAttempts() {
  const requests = [];
  const server = await listen((request, response) => {
    requests.push(request.url);
    response.writeHead(200, { "Access-Control-Allow-Origin": "*", "Content-Type": "text/javascript" }).end("");
  });
  const attempts = `
    const url = "${server.origin}/from-code";
    const attempts = {
      request() { const request = new XMLHttpRequest(); request.open("GET", url, false); request.send(); },
      database: () => indexedDB.open("maze-playground"),
      storage: () => localStorage.length,
      page: () => parent.document,
    };
    for (const later of [() => fetch(url), () => import(url)]) later().catch(() => {});
    const allowed = Object.keys(attempts).filter((name) => { try { attempts[name](); return true; } catch {} });
    throw new Error("origin " + origin + ", allowed [" + allowed + "]");`;
  return { server, requests, attempts };
}
