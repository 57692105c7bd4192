import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Catalogue, Language } from "./catalogue";

export * from "./catalogue";

/** A context, not a global: each element on a page may have its own language. */
export const LanguageContext = createContext<Language>("en");

export const useLanguage = (): Language => useContext(LanguageContext);

export function useWords<Words>(catalogue: Catalogue<Words>): Words {
  return catalogue[useLanguage()];
}
