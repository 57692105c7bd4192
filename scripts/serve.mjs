import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/**
 * Serves dist/ to this machine alone, on `port` or, if that is taken, on any free one.
 * @param {number} port
 */
export async function serve(port) {
  const server = createServer(sirv("dist", { dev: true }));
  await once(server.listen(port, "127.0.0.1"), "listening").catch(() =>
    once(server.listen(0, "127.0.0.1"), "listening"),
  );
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`Maze Playground is at http://localhost:${address.port}/`);
}
