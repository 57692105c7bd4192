import type { LucideIcon } from "lucide-preact";
import type { VNode } from "preact";
import "./tabs.css";

interface TabsProps<Id extends string> {
  label: string;
  tabs: { id: Id; label: string; icon?: LucideIcon }[];
  selected: Id;
  onSelect: (id: Id) => void;
}

export function Tabs<Id extends string>({ label, tabs, selected, onSelect }: TabsProps<Id>): VNode {
  function moveFocus(event: KeyboardEvent, index: number): void {
    const targets: Record<string, number> = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 };
    if (!(event.key in targets)) return;
    event.preventDefault();
    event.stopPropagation();
    const next = (targets[event.key] + tabs.length) % tabs.length;
    onSelect(tabs[next].id);
    ((event.currentTarget as HTMLElement).parentElement?.children[next] as HTMLElement | undefined)?.focus();
  }

  return (
    <div class="tabs" role="tablist" aria-label={label}>
      {tabs.map(({ id, label, icon: Icon }, index) => (
        <button
          key={id}
          type="button"
          role="tab"
          aria-selected={id === selected}
          tabIndex={id === selected ? 0 : -1}
          onClick={() => onSelect(id)}
          onKeyDown={(event) => moveFocus(event, index)}
        >
          {Icon && <Icon size={16} aria-hidden />}
          {label}
        </button>
      ))}
    </div>
  );
}
