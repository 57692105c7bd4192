import "../ui/base.css";
import { render } from "preact";
import { wordError } from "../i18n/errors";
import { workOffline } from "../offline/register";
import { sheet } from "../ui/styles";
import { App } from "./app";
import { Playground } from "./playground";
import { language } from "./preferences";

async function start(): Promise<void> {
  document.adoptedStyleSheets = [sheet];
  const playground = await Playground.start();
  render(<App playground={playground} />, document.body);
  workOffline();
}

start().catch((error: unknown) => {
  document.body.textContent = wordError(error, language.value);
});
