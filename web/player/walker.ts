import { signal } from "@preact/signals";
import type { Drawing } from "../document/drawing";
import type { Move } from "../engine/trace-types";
import type { Hint, Path, Walk } from "../engine/walking";
import { askLab } from "../engine/worker/client";
import { Journey } from "./journey";

/** What the last action had to say, beside moving. */
export type Remark = { blocked: Move } | { noRoadTo: number } | { hint: Hint } | { failed: true };

/** A person's walk through one puzzle. Actions wait their turn, so keys pressed in a hurry all count. */
export class Walker {
  readonly state = signal<{ journey?: Journey; remark?: Remark }>({});
  #turn: Promise<unknown> = Promise.resolve();

  constructor(private readonly drawing: Drawing) {
    this.restart();
  }

  restart(): void {
    const { kind, start } = this.drawing.puzzle;
    this.#act(() =>
      this.#follow({ route: Int32Array.of(start), roads: kind === "graph" ? new Int32Array() : undefined }),
    );
  }

  /** `choose` picks from the moves on offer when its turn comes. */
  move(choose: (walk: Walk) => Move | Remark | undefined): void {
    this.#act(async (journey) => {
      const choice = journey && !journey.walk.arrived ? choose(journey.walk) : undefined;
      if (!journey || !choice) return;
      if (!("via" in choice)) return this.#remark(choice);
      if (choice.obstacle) return this.#remark({ blocked: choice });
      const { route, roads } = journey.path;
      await this.#follow({
        route: Int32Array.from([...route, choice.place]),
        roads: roads && Int32Array.from([...roads, choice.via]),
      });
    });
  }

  undo(): void {
    this.#act(async (journey) => {
      if (journey?.moves)
        await this.#follow({ route: journey.path.route.slice(0, -1), roads: journey.path.roads?.slice(0, -1) });
    });
  }

  hint(): void {
    this.#act(async (journey) => {
      if (journey && !journey.walk.arrived)
        this.#remark({ hint: await askLab("hint", [this.drawing.puzzle, journey.path]) });
    });
  }

  #act(action: (journey?: Journey) => Promise<void>): void {
    this.#turn = this.#turn.then(() => action(this.state.peek().journey)).catch(() => this.#remark({ failed: true }));
  }

  async #follow(path: Path): Promise<void> {
    this.state.value = { journey: await Journey.along(this.drawing, path) };
  }

  #remark(remark: Remark): void {
    this.state.value = { ...this.state.peek(), remark };
  }
}
