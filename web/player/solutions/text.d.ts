// The build imports these as text.
declare module "*.py" {
  const text: string;
  export default text;
}
declare module "*.java" {
  export { default } from "*.py";
}
declare module "*.txt" {
  export { default } from "*.py";
}
