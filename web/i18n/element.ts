import { defineWords } from "./catalogue";

export const elementWords = defineWords(
  {
    reset: "Reset",
    open: "Open in the playground",
    needsWasm: "This maze is shown as text, because this page or browser does not allow WebAssembly.",
  },
  {
    reset: "처음으로",
    open: "플레이그라운드에서 열기",
    needsWasm: "이 페이지나 브라우저가 WebAssembly를 허용하지 않아 미로를 글로만 보여 줍니다.",
  },
);
