/** Whether a key or a paste belongs to a text field or an open dialog, and so is no shortcut. */
export function isTyping(event: Event): boolean {
  const [target] = event.composedPath();
  const fields = "input:not([type=checkbox], [type=range]), textarea, select, [contenteditable], dialog";
  return target instanceof Element && target.closest(fields) !== null;
}
