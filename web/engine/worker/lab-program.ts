export { default as service } from "#generated/lab-service";
export { default as packed } from "#generated/lab-wasm";
