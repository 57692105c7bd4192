/** The one style sheet that the page and every element's shadow root adopt. No Content Security Policy blocks it. */
export const sheet = new CSSStyleSheet();

let rules = "";

/** The build turns each `import "./x.css"` into a call to this. */
export function addStyles(css: string): void {
  rules += css;
  sheet.replaceSync(rules);
}
