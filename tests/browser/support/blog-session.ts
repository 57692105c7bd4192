import { afterAll, beforeAll } from "vitest";
import { scriptFrom, serveBlog } from "./blog.mjs";
import { useSession } from "./session";

/** A session, and a blog on a second origin. */
export function useBlog() {
  const session = useSession();
  const blog = {};
  beforeAll(async () => void Object.assign(blog, await serveBlog()));
  afterAll(() => blog.close?.());

  /** Publishes a post, with our script unless `bare`, and opens it. */
  async function visit(body, { headers = undefined, context = undefined, bare = false, ...options } = {}) {
    const page = await (context ?? (await session.context(options))).newPage();
    await page.goto(blog.publish((bare ? "" : scriptFrom(session.site.url)) + body, headers));
    return page;
  }
  return { session, blog, visit };
}
