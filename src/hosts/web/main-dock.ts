// The script of a page whose card is docked under its picture.
import { DockOverlay } from "./interface/dock/dock-overlay.ts";
import { startPage } from "./page.ts";

void startPage(DockOverlay);
