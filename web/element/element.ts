import "../ui/base.css";
import { effect, untracked } from "@preact/signals-core";
import type { FormatId } from "../engine/format-ids";
import type { Puzzle, Solution } from "../engine/puzzle";
import { chooseLanguage } from "../i18n/catalogue";
import type { Caption } from "../player/options";
import { readSettings, SETTING_NAMES } from "../share/settings";
import { sheet } from "../ui/styles";
import { captionsOf, inputOf } from "./content";
import { mountFrame } from "./frame";
import { Showing } from "./showing";

const TAG = "maze-playground";
const REFLECTED = ["mode", "format", "algorithm", "theme", "panels", "loop", "link", "playground"];

let defaultPlayground: string | undefined;

function whenInView(target: Element, options: IntersectionObserverInit, act: () => void): IntersectionObserver {
  const observer = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    observer.disconnect();
    act();
  }, options);
  observer.observe(target);
  return observer;
}

class MazePlayground extends HTMLElement {
  static observedAttributes = [...SETTING_NAMES, ...REFLECTED, "title"];

  static {
    for (const name of REFLECTED) {
      Object.defineProperty(MazePlayground.prototype, name, {
        get(this: Element) {
          return this.getAttribute(name);
        },
        set(this: Element, value?: string | null) {
          if (value === null || value === undefined) this.removeAttribute(name);
          else this.setAttribute(name, value);
        },
      });
    }
  }

  #shadow = this.attachShadow({ mode: "open" });
  #showing = new Showing();
  #input?: string;
  #captions?: Caption[];
  #near = false;
  /** Set while the element is in a page. */
  #stop?: () => void;

  get input(): string {
    return this.#input ?? inputOf(this);
  }

  set input(text: string) {
    this.#input = text;
    this.#update();
  }

  get captions(): Caption[] {
    return this.#captions ?? captionsOf(this);
  }

  set captions(captions: Caption[]) {
    this.#captions = captions;
    this.#update();
  }

  get step(): number {
    return this.#showing.step.peek();
  }

  set step(step: number) {
    this.setAttribute("step", String(step));
    this.#showing.step.value = readSettings((name) => this.getAttribute(name)).step ?? 0;
  }

  get autoplay(): boolean {
    return readSettings((name) => this.getAttribute(name)).autoplay ?? false;
  }

  set autoplay(on: boolean | "") {
    // A framework passes a bare attribute on as "".
    if (on || on === "") this.setAttribute("autoplay", "");
    else this.removeAttribute("autoplay");
  }

  get puzzle(): Puzzle | undefined {
    return this.#showing.solved.peek()?.drawing.puzzle;
  }

  get result(): Solution | undefined {
    return this.#showing.solved.peek()?.solution;
  }

  reset(): void {
    this.#showing.reset();
  }

  connectedCallback(): void {
    // Properties that a script set before the element was defined would hide the accessors.
    for (const name of [...REFLECTED, "input", "captions", "step", "autoplay"]) {
      if (!Object.hasOwn(this, name)) continue;
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    // A move to another document drops them.
    this.#shadow.adoptedStyleSheets = [sheet];
    this.#stop ??= this.#start();
    this.#update();
  }

  disconnectedCallback(): void {
    // An element that is only being moved is back by then, and keeps the reader's work.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#stop?.();
      this.#stop = undefined;
    });
  }

  attributeChangedCallback(): void {
    this.#update();
  }

  /** Returns the function that undoes it. */
  #start(): () => void {
    const content = new MutationObserver(() => this.#update());
    content.observe(this, { childList: true, characterData: true, subtree: true });
    const nearness = whenInView(this, { rootMargin: "400px" }, () => {
      this.#near = true;
      this.#update();
    });
    const sight = whenInView(this, { threshold: 0.4 }, () => (this.#showing.seen.value = true));

    let announced: Puzzle | undefined;
    const stopEvents = effect(() => {
      const { drawing, solution: detail } = this.#showing.solved.value ?? {};
      // Moving a room, or a workspace taking over, is no new solve.
      const isNew = detail && drawing?.puzzle !== announced;
      announced = detail && drawing?.puzzle;
      if (isNew)
        untracked(() => this.dispatchEvent(new CustomEvent("solve", { detail, bubbles: true, composed: true })));
    });
    const unmount = mountFrame(this.#shadow, this.#showing);

    return () => {
      for (const observer of [content, nearness, sight]) observer.disconnect();
      stopEvents();
      this.#near = false;
      unmount();
      this.#showing.close();
    };
  }

  #update(): void {
    if (!this.#stop) return;
    const { title, captions } = this;
    const attribute = (name: string): string | undefined => this.getAttribute(name) ?? undefined;
    this.#showing.present({
      ...readSettings((name) => this.getAttribute(name)),
      ...(title && { title }),
      ...(captions.length > 0 && { captions: [...captions].sort((a, b) => a.step - b.step) }),
    });
    if (this.#near) {
      this.#showing.open({ text: this.input, format: attribute("format") as FormatId, link: attribute("link") });
    }
    this.#showing.hostLanguage.value = chooseLanguage([
      this.closest<HTMLElement>("[lang]")?.lang ?? "",
      ...navigator.languages,
    ]);
    this.#showing.playground.value = attribute("playground") ?? defaultPlayground;
  }
}

/** A page may load the script more than once: the first definition stays. */
export function defineElement(playground?: string): void {
  defaultPlayground = playground;
  if (!customElements.get(TAG)) customElements.define(TAG, MazePlayground);
}
