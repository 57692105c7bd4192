import packed from "#generated/lab-wasm";
import { startLab } from "../../../web/engine/lab";
import { compile } from "../../../web/engine/wasm";

/** The whole engine on the real module. */
export const lab = await startLab(await compile(packed));
