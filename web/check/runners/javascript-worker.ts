import { serve } from "../sandbox/serve";
import { javascriptRunner } from "./javascript";

serve(() =>
  javascriptRunner((report) => {
    addEventListener("unhandledrejection", (event) => {
      event.preventDefault();
      report(event.reason);
    });
  }),
);
