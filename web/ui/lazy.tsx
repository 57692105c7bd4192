import { signal } from "@preact/signals";
import type { ComponentType, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { pictureWords } from "../i18n/picture";
import { useWords } from "../i18n/words";

/** A component whose code is downloaded when it is first shown. Until then, a pane says so unless `silent`. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  silent = false,
): ComponentType<Props> {
  const loaded = signal<ComponentType<Props> | "failed" | undefined>(undefined);
  return function Lazy(props: Props): VNode | null {
    const words = useWords(pictureWords);
    useEffect(() => {
      load().then(
        (component) => (loaded.value = component),
        () => (loaded.value = "failed"),
      );
    }, []);
    const Loaded = loaded.value;
    if (Loaded === "failed")
      return (
        <p class="notice error" role="alert">
          {words.loadFailed}
        </p>
      );
    if (Loaded) return <Loaded {...props} />;
    return silent ? null : (
      <div class="pane-main">
        <p class="muted" style={{ margin: "auto" }}>
          {words.loading}
        </p>
      </div>
    );
  };
}
