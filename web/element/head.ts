import { computed } from "@preact/signals-core";
import { answerSentence } from "../answer/sentence";
import { routeOf } from "../document/solved";
import { elementWords } from "../i18n/element";
import { pictureWords } from "../i18n/picture";
import { iconControl, make, type Part } from "./dom";
import type { Showing } from "./showing";
import "../answer/answer.css";

/** The title, the answer and the buttons above the picture. */
export function headOf(showing: Showing): Part & { open: HTMLAnchorElement } {
  const title = make("p", { class: "embed-title" });
  const answer = make("p", { class: "answer", role: "status" });
  const [replay, reset, open] = [
    iconControl("button", "replay"),
    iconControl("button", "reset"),
    iconControl("a", "open"),
  ];
  replay.onclick = () => (showing.replaying.value = !showing.replaying.value);
  reset.onclick = () => showing.reset();
  Object.assign(open, { target: "_blank", rel: "noopener" });
  const node = make("div", { class: "embed-head" }, make("div", {}, title, answer), replay, reset, open);

  const sentence = computed(() =>
    showing.solved.value ? answerSentence(showing.solved.value, showing.language.value) : "",
  );
  function showAnswer(): void {
    const [before, number = "", after = ""] = sentence.value.split(/(\d+)/);
    answer.replaceChildren(before, make("strong", {}, number), after);
  }

  function showTheRest(): void {
    const words = { ...pictureWords[showing.language.value], ...elementWords[showing.language.value] };
    const { mode = "view", autoplay, title: text = "" } = showing.presentation.value;
    const solved = showing.solved.value;
    node.hidden = !solved;
    title.textContent = text;
    answer.setAttribute("aria-label", words.answer);
    answer.setAttribute("aria-busy", String(!solved?.solution && !solved?.failure));
    for (const [name, control] of Object.entries({ replay, reset, open })) {
      control.title = words[name as "replay" | "reset" | "open"];
      control.setAttribute("aria-label", control.title);
    }
    replay.hidden = mode !== "view" || autoplay === true || !solved || !routeOf(solved);
    replay.setAttribute("aria-pressed", String(showing.replaying.value));
    open.hidden = !showing.playground.value;
  }

  return { node, open, effects: [showAnswer, showTheRest] };
}
