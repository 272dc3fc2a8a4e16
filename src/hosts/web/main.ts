// The script of a page whose card floats beside its subject.
import { Overlay } from "./interface/overlay.ts";
import { startPage } from "./page.ts";

void startPage(Overlay);
