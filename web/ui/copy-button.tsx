import { Check, Copy } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { commonWords } from "../i18n/common";
import { useWords } from "../i18n/words";
import { Button } from "./button";

interface CopyButtonProps {
  text: string;
  label?: string;
  iconOnly?: boolean;
  look?: "plain" | "quiet" | "primary";
}

export function CopyButton({ text, label, ...rest }: CopyButtonProps): VNode {
  const words = useWords(commonWords);
  const [outcome, setOutcome] = useState<"copied" | "copyFailed">();
  useEffect(() => {
    const timer = setTimeout(() => setOutcome(undefined), 1600);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("copied");
    } catch {
      setOutcome("copyFailed");
    }
  }

  const shown = outcome ? words[outcome] : (label ?? words.copy);
  return <Button {...rest} label={shown} icon={outcome === "copied" ? Check : Copy} onClick={copy} />;
}
