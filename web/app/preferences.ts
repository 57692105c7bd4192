import { signal } from "@preact/signals";
import { chooseLanguage, type Language } from "../i18n/words";
import type { Theme } from "../render/theme";

type Area = "localStorage" | "sessionStorage";

/** A setting is a convenience: where storage is refused, it is simply not remembered. */
export function recall(name: string, area: Area = "localStorage"): string | undefined {
  try {
    return window[area].getItem(`maze-playground:${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: string, value: string, area: Area = "localStorage"): void {
  try {
    window[area].setItem(`maze-playground:${name}`, value);
  } catch {
    // See `recall`.
  }
}

export const language = signal<Language>(chooseLanguage([recall("language") ?? "", ...navigator.languages]));

export function switchLanguage(): void {
  language.value = language.value === "ko" ? "en" : "ko";
  remember("language", language.value);
}

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const systemScheme = (): Theme["scheme"] => (prefersDark.matches ? "dark" : "light");
const chosenScheme = (): Theme["scheme"] => {
  const chosen = recall("scheme");
  return chosen === "dark" || chosen === "light" ? chosen : systemScheme();
};

export const scheme = signal(chosenScheme());
prefersDark.addEventListener("change", () => (scheme.value = chosenScheme()));

/** Switching back to the system's scheme follows the system again. */
export function switchScheme(): void {
  scheme.value = scheme.value === "dark" ? "light" : "dark";
  remember("scheme", scheme.value === systemScheme() ? "system" : scheme.value);
}
