import { startCore } from "../core";
import { serve } from "./serve";

serve(startCore);
