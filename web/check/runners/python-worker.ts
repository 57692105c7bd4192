import { loadPyodide } from "pyodide";
import { serve } from "../sandbox/serve";
import harness from "./harness.py";
import { pythonRunner } from "./python";

serve(async (files) => {
  const text = (name: string): string => new TextDecoder().decode(files[name]);
  const { default: createPyodideModule } = await import(
    `data:text/javascript,${encodeURIComponent(text("pyodide.asm.mjs"))}`
  );
  // Pyodide fetches the rest by name. The real fetch would be refused.
  globalThis.fetch = async (url) =>
    new Response(files[String(url).split("/").at(-1) as string], { headers: { "Content-Type": "application/wasm" } });
  const pyodide = await loadPyodide({
    indexURL: "file:///pyodide/",
    lockFileContents: text("pyodide-lock.json"),
    createPyodideModule,
    jsglobals: {},
  });
  return pythonRunner(pyodide, harness);
});
