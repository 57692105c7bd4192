import type { LucideIcon } from "lucide-preact";
import type { ComponentProps, VNode } from "preact";

interface ButtonProps extends Omit<ComponentProps<"button">, "icon" | "class"> {
  label: string;
  icon?: LucideIcon;
  /** Shows only the icon; the label becomes its name and tooltip. */
  iconOnly?: boolean;
  look?: "plain" | "quiet" | "primary";
  /** Added to the tooltip. */
  shortcut?: string;
  class?: string;
}

export function Button({
  label,
  icon: Icon,
  iconOnly,
  look,
  shortcut,
  class: extra = "",
  ...rest
}: ButtonProps): VNode {
  const classes = `button ${look ?? (iconOnly ? "quiet" : "plain")} ${iconOnly ? "icon-only" : ""} ${extra}`;
  const title = shortcut ? `${label} (${shortcut})` : iconOnly ? label : undefined;
  return (
    <button type="button" class={classes} title={title} {...rest}>
      {Icon && <Icon size={17} aria-hidden />}
      <span class={iconOnly ? "visually-hidden" : "label"}>{label}</span>
    </button>
  );
}
