/** Has the site kept for use without a network. Where service workers are refused, the page just stays online-only. */
export async function workOffline(): Promise<void> {
  try {
    await navigator.serviceWorker.register("service-worker.js");
  } catch {
    // Plain http, a private window and a sandboxed frame each refuse in their own way.
  }
}
