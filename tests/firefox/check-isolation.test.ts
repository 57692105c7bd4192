// Whether a worker inherits its frame's policy is up to the browser.
import puppeteer from "puppeteer-core";
import { expect, onTestFinished, test } from "vitest";
import which from "which";
import { escapeAttempts } from "../browser/support/escape-attempts.mjs";
import { serveSite } from "../browser/support/site.mjs";

test("pasted code reaches neither a server, nor the page, nor storage", async () => {
  const { server, requests, attempts } = await escapeAttempts();
  const site = await serveSite();
  const executablePath = which.sync("firefox-esr", { nothrow: true }) ?? which.sync("firefox");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 100_000 });
  onTestFinished(() => Promise.all([browser.close(), site.close(), server.close()]));

  const page = await browser.newPage();
  await page.goto(site.url);
  await page.evaluate((code) => localStorage.setItem("maze-playground:solution", code), attempts);
  await page.locator("[role=tab]:last-child").click();
  await page.locator(".check-actions .primary").click();
  const findings = await page.waitForSelector(".code-place p", { timeout: 100_000 });
  expect(await findings.evaluate((line) => line.textContent)).toBe("Error: origin null, allowed []");
  await page.evaluate((url) => fetch(url).then(() => {}), `${server.origin}/from-page`);
  expect(requests).toEqual(["/from-page"]);
}, 240_000);
