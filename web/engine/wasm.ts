/** Compiles a module that the build inlined as gzipped base64. */
export async function compile(packed: string): Promise<WebAssembly.Module> {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

type Ready = (instance: WebAssembly.Instance, module: WebAssembly.Module) => void;

export function instantiate<Module>(
  glue: (options: unknown) => Promise<Module>,
  wasm: WebAssembly.Module,
): Promise<Module> {
  return new Promise((resolve, reject) => {
    const instantiateWasm = (imports: WebAssembly.Imports, ready: Ready): void => {
      WebAssembly.instantiate(wasm, imports).then((instance) => ready(instance, wasm), reject);
    };
    glue({ instantiateWasm }).then(resolve, reject);
  });
}
