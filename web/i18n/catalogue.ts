// Kept apart from the hooks in words.ts, since an element shows its first picture before Preact has loaded.
export type Language = "en" | "ko";

/** One area's messages. A message with numbers in it is a function. */
export type Catalogue<Words> = Record<Language, Words>;

export function defineWords<Words>(en: Words, ko: NoInfer<Words>): Catalogue<Words> {
  return { en, ko };
}

/** The first of the given language tags that we speak, else English. */
export function chooseLanguage(tags: readonly string[]): Language {
  return tags
    .find((tag) => /^(ko|en)\b/i.test(tag))
    ?.slice(0, 2)
    .toLowerCase() === "ko"
    ? "ko"
    : "en";
}

/** "1 room", "2 rooms". */
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
