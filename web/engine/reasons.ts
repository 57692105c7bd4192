/** The English wording of every error. `{name}` stands for a param; web/i18n/reasons-ko.ts has the Korean. */
export const REASONS = {
  "field-type": "The puzzle's {field} must be {expected}.",
  "field-range": "The puzzle's {field} must be from {least} to {most}, not {value}.",
  "empty-grid": "A grid needs at least one row and one column.",
  "too-many-cells": "A grid of {width} x {height} is too large: the limit is {limit} cells.",
  "no-rooms": "A graph needs at least one room.",
  "too-many-rooms": "{count} rooms are too many: the limit is {limit}.",
  "too-many-roads": "{count} roads are too many: the limit is {limit}.",
  "too-many-traps": "{count} traps are too many: the limit is {limit}.",
  "room-range": "There is no room {room}: the rooms are {first} to {last}.",
  "negative-time": "A road cannot take a negative time ({value}).",
  "time-too-large": "A time of {value} is too large: the limit is {limit}.",
  "search-too-large": "This puzzle needs too long a search to be solved exactly.",
  "document-corrupt": "This is not a whole Maze Playground drawing ({detail}).",
  "document-newer":
    "This drawing is in format version {version}, and this page reads up to version {known}. Reload to update.",
  "link-corrupt": "This link is cut off or damaged. Copy the whole of it and try again.",
  "link-newer": "This link is of version {version}, and this page reads up to version {known}. Reload to update.",
  "link-too-large": "This link unpacks to more than a drawing may hold.",
} as const;

export type Reason = keyof typeof REASONS;
