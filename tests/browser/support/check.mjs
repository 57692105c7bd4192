export const solutionOf = (page) => page.getByRole("textbox", { name: /^(Your solution|내 풀이)$/ });
export const findButtonOf = (page) => page.getByRole("button", { name: /^(Find a counterexample|반례 찾기)$/ });
export const counterexampleOf = (page) => page.getByRole("region", { name: /^(Counterexample|반례)$/ });
export const reportOf = (page) => page.locator(".check-report");

export async function openCheck(page) {
  await page.getByRole("tab", { name: /^(Check|반례 찾기)$/ }).click();
  await solutionOf(page).waitFor();
  return page;
}

/** Polls often, because the benchmark times it. */
export const checkEnded = (page) =>
  page.waitForFunction(() => document.querySelector('.check-report:not([data-outcome="running"])'), undefined, {
    polling: 20,
    timeout: 110_000,
  });

export async function runCheck(page, code) {
  await solutionOf(page).fill(code);
  await findButtonOf(page).click();
  await checkEnded(page);
}
