import type { Failure } from "../input-error";

/** The first message is the compiled module; the worker answers "ready". Calls follow, one at a time. */
export type Request = { wasm: WebAssembly.Module } | { name: string; args: unknown[] };

export type Reply = "ready" | { value: unknown } | Failure | { crash: string };
