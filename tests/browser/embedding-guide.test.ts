import { expect, test } from "vitest";
import { useBlog } from "./support/blog-session";
import { examplesIn } from "./support/examples";
import { answerOf } from "./support/session";

const { session, visit } = useBlog();
const SITE = "https://example.org/";
const ANSWERS = [
  "Turn 0 black rooms white",
  "The fastest escape takes 4",
  "The fastest escape takes 5",
  "Turn 2 black rooms white",
];

test.each(examplesIn("embedding.md", "html").map((html, at) => [html, ANSWERS[at]]))(
  "example %#",
  async (html, answer) => {
    const page = await visit(html.replace(SITE, session.site.url), { bare: true });
    await expect
      .poll(() => answerOf(html.includes("<iframe") ? page.frameLocator("iframe") : page).textContent())
      .toBe(answer);
  },
);

test("the documented link opens on its step", async () => {
  const page = await session.open({ path: examplesIn("links.md", "text")[0].trim().replace(SITE, "") });
  await expect.poll(() => page.getByRole("slider", { name: "Step" }).inputValue()).toBe("12");
});
