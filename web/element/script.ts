// The entry point of maze-playground.js, which is served from the root of the playground's own site.
import { defineElement } from "./element";

const source = (document.currentScript as HTMLScriptElement | null)?.src;
defineElement(source ? new URL(".", source).href : undefined);
