export type Params = Readonly<Record<string, string | number>>;

/** Fills each `{name}` of a template. Numbers from 10,000 up get separators; smaller ones may be room numbers. */
export function fill(template: string, params: Params = {}): string {
  return template.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = params[name];
    return typeof value === "number" && Math.abs(value) >= 10_000 ? value.toLocaleString("en") : String(value);
  });
}
