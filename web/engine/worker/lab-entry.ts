import { startLab } from "../lab";
import { serve } from "./serve";

serve(startLab);
