import { defineWords } from "./words";

export const commonWords = defineWords(
  { close: "Close", copy: "Copy", copied: "Copied", copyFailed: "Could not copy", download: "Download" },
  { close: "닫기", copy: "복사", copied: "복사했습니다", copyFailed: "복사하지 못했습니다", download: "내려받기" },
);
