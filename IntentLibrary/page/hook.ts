// The part of the library that has to run among the page's own scripts.

import { followWork } from "./readiness/work";

followWork();
